import { memo, type ReactElement } from 'react';
import { HEIGHT, type Spark, WIDTH } from './spark';

const SHEET = {
  viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
  preserveAspectRatio: 'none',
  className: 'overflow-visible fill-none stroke-current [&>*]:[vector-effect:non-scaling-stroke]',
};

/** The recent past and the way back to sober, in small. The card's text says the same, so screen readers skip it. */
export const Sparkline = memo(function Sparkline({
  rules,
  bars,
  ahead,
  area,
  line,
  dot,
}: Spark): ReactElement {
  return (
    <>
      <svg aria-hidden="true" {...SHEET} className={`${SHEET.className} card-rules`}>
        <path d={rules} strokeDasharray="1 4" className="stroke-edge" />
      </svg>
      <svg aria-hidden="true" {...SHEET}>
        <path d={`M0 ${HEIGHT - 0.5}H${WIDTH}`} className="stroke-line" />
        <path d={bars} className="fill-ink stroke-none opacity-6" />
        <path d={ahead} strokeDasharray="3 3" className="stroke-muted" />
        <path d={area} className="fill-(--level) stroke-none opacity-(--wash)" />
        <path d={line} strokeWidth={2} strokeLinejoin="round" />
        <path d={dot} strokeWidth={6} strokeLinecap="round" />
      </svg>
    </>
  );
});
