import type { ReactElement } from 'react';
import { parseNumber } from '../core/input/numbers';
import type { Portrait, ShownStat } from '../core/portrait';
import { numeral, signed } from '../core/words';

function workingOf({ base, parts }: ShownStat): string {
  const reasons = parts.map(({ cause, effect }) => `${cause} ${effect}`);
  return [...(base === null ? [] : [`Sheet ${numeral(base)}`]), ...reasons].join(', ');
}

function changeIn({ base, value }: ShownStat): string {
  const change = base === null ? 0 : (parseNumber(value) ?? base) - base;
  return change === 0 ? '' : ` (${signed(change)})`;
}

/** Everything that applies now, in a line or two. */
export function StatLine({
  portrait: { conditions, stats, tracks, dependencies },
}: {
  portrait: Portrait;
}): ReactElement {
  const labels = [...conditions, ...dependencies.map(({ name, level }) => `${name}: ${level}`)];
  return (
    <ul className="flex min-h-[18px] flex-wrap content-start gap-x-2.5 gap-y-0.5 text-[13px] leading-[18px]">
      {[...new Set(labels)].map((label) => (
        <li key={label} className="chip -mr-1 leading-4 text-brass">
          {label}
        </li>
      ))}
      {tracks
        .filter(({ filled }) => filled > 0)
        .map(({ label, filled, size }) => (
          <li key={label} className="text-dire">
            {label} <b>{`${filled}/${size}`}</b>
          </li>
        ))}
      {stats.map((stat) => (
        <li key={stat.label} title={`${stat.label}: ${workingOf(stat)}`} className="text-muted">
          {stat.short} <b className="text-ink">{stat.value}</b>
          {changeIn(stat)}
        </li>
      ))}
    </ul>
  );
}

/** Each modifier and adjusted score, with its reasons. */
export function StatList({ stats }: { stats: readonly ShownStat[] }): ReactElement {
  return (
    <dl className="grid grid-cols-2 gap-2">
      {stats.map((stat) => (
        <div
          key={stat.label}
          className="grid grid-cols-[1fr_auto] content-start items-baseline gap-x-2 rounded-xl bg-raised px-3 py-2"
        >
          <dt className="min-w-0 text-sm font-medium">{stat.label}</dt>
          <dd className="text-right font-display text-lg leading-tight">{stat.value}</dd>
          <dd className="col-span-2 text-xs text-muted">{workingOf(stat)}</dd>
        </div>
      ))}
    </dl>
  );
}
