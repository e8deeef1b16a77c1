import type { ReactElement } from 'react';

export function Logo({ size }: { size: number }): ReactElement {
  return <img src="icon.svg" alt="" width={size} height={size} className="shrink-0" />;
}
