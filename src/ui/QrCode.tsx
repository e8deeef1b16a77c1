import type { ReactElement } from 'react';
import { encode } from 'uqr';

/** Black on white in both themes, with the quiet border that scanners need. */
export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { data, size } = encode(text, { border: 4, ecc: 'M' });
  const modules = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-44 shrink-0 rounded-lg bg-[#fff]"
    >
      <path d={modules} fill="#000" />
    </svg>
  );
}
