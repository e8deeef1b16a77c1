import type { ReactElement } from 'react';
import type { ShownStat } from '../core/show/portrait';
import { numeral } from '../core/words';

export function workingOf({ base, parts }: ShownStat): string {
  const reasons = parts.map(({ cause, effect }) => `${cause}${/^[a-z]/.test(effect) ? ':' : ''} ${effect}`);
  return [...(base === null ? [] : [`Sheet ${numeral(base)}`]), ...reasons].join(', ');
}

/** Each modifier and adjusted score, with its reasons. */
export function StatList({ stats }: { stats: readonly ShownStat[] }): ReactElement {
  return (
    <dl className="grid grid-cols-2 gap-2">
      {stats.map((stat) => (
        <div
          key={stat.label}
          className="flex flex-wrap content-start items-baseline justify-between gap-x-2 rounded-xl bg-raised px-3 py-2"
        >
          <dt className="min-w-0 text-sm font-medium">{stat.label}</dt>
          <dd className="text-right font-display text-lg leading-tight">{stat.value}</dd>
          <dd className="w-full text-xs text-muted">{workingOf(stat)}</dd>
        </div>
      ))}
    </dl>
  );
}
