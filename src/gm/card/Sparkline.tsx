import type { ReactElement } from 'react';
import type { CharacterId } from '../../core/game/game';
import { HEIGHT, WIDTH } from './spark';
import { useProspects } from './use-prospects';

const SHEET = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: 'none' };

const rulesFor = (rows: number): string =>
  Array.from({ length: rows }, (_, row) => `M0 ${(HEIGHT * (row + 0.5)) / rows}H${WIDTH}`).join('');

/** The recent past and the way back to sober, in small. The card's text says the same, so screen readers skip it. */
export function Sparkline({ who, isRuled }: { who: CharacterId; isRuled: boolean }): ReactElement | null {
  const spark = useProspects(who)?.spark;
  if (!spark) return null;
  // A path is restyled whenever its shape changes, and a polyline is not.
  return (
    <>
      {isRuled && (
        <svg aria-hidden="true" {...SHEET} className="spark-rules">
          <path d={rulesFor(spark.rows)} />
        </svg>
      )}
      <svg aria-hidden="true" {...SHEET} data-level={spark.level}>
        {spark.bars && <path d={spark.bars} className="spark-bars" />}
        <polyline points={spark.ahead} className="spark-ahead" />
        <polyline points={spark.area} className="spark-area" />
        <polyline points={spark.line} className="spark-line" />
        <polyline points={spark.dot} className="spark-dot" />
      </svg>
    </>
  );
}
