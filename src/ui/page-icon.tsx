import type { ReactElement, SVGProps } from 'react';

const PATHS: string[] = JSON.parse(document.getElementById('icons')?.textContent ?? '[]');

/** What stands in for a Lucide component in the build. vite.icons.ts puts the drawings in the page. */
export const pageIcon =
  (index: number) =>
  ({ className = '', ...rest }: SVGProps<SVGSVGElement>): ReactElement => (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it is hidden unless it is given a label
    <svg viewBox="0 0 24 24" aria-hidden={!rest['aria-label']} className={`lucide ${className}`} {...rest}>
      <path d={PATHS[index]} />
    </svg>
  );
