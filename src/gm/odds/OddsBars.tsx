import type { ReactElement } from 'react';
import { byLabel, type Odds } from '../../core/foresight/chances';
import { percent } from '../../core/words';

export function OddsBars({ odds }: { odds: Odds }): ReactElement {
  function detailsOf(label: string): string {
    const own = odds.chances.filter((each) => each.label === label && each.detail);
    return own
      .map(({ detail, chance }) => (own.length > 1 ? `${detail}: ${percent(chance)}` : detail))
      .join(' · ');
  }
  return (
    <div>
      <ul className="flex flex-col gap-1">
        {byLabel(odds).map(({ label, chance }) => (
          <li key={label} className="relative isolate overflow-hidden rounded-lg bg-raised px-2 py-1 text-sm">
            <span
              className="absolute inset-y-0 left-0 -z-10 bg-brass/20"
              style={{ width: `${chance * 100}%` }}
            />
            <b className="inline-block w-11">{percent(chance)}</b> {label}{' '}
            <span className="ml-1 text-xs">{detailsOf(label)}</span>
          </li>
        ))}
      </ul>
      {odds.margin !== null && (
        <p className="mt-1 text-xs text-muted">
          An estimate, good to ±{Math.ceil(odds.margin * 1000) / 10} points.
        </p>
      )}
    </div>
  );
}
