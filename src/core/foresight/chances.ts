import type { Outcome } from '../rules/status';
import { percent } from '../words';

export type Chance = Outcome & { chance: number };

/** Mildest first. `margin` is null when they are exact, and otherwise how far off each may be, 19 times in 20. */
export type Odds = { chances: Chance[]; margin: number | null };

export type Tally = Map<string, Chance>;

export function addTo(tally: Tally, { label, detail, rank, severity }: Outcome, weight: number): void {
  const key = `${label}\n${detail}`;
  const before = tally.get(key);
  tally.set(key, {
    label,
    detail,
    severity,
    rank: Math.min(rank, before?.rank ?? rank),
    chance: (before?.chance ?? 0) + weight,
  });
}

export const mildestFirst = (tally: Tally): Chance[] => [...tally.values()].sort((a, b) => a.rank - b.rank);

export const exactFrom = (tally: Tally): Odds => ({ chances: mildestFirst(tally), margin: null });

/** Joins outcomes that differ only in their detail. */
export function byLabel({ chances }: Odds): Chance[] {
  const tally: Tally = new Map();
  for (const each of chances) addTo(tally, { ...each, detail: undefined }, each.chance);
  return mildestFirst(tally);
}

/** "55% Tipsy, 30% Drunk": the likeliest few, mildest first. */
export function showOdds(odds: Odds, most: number): string {
  const chances = byLabel(odds);
  const likeliest = chances.toSorted((a, b) => b.chance - a.chance).slice(0, most);
  return chances
    .filter((each) => likeliest.includes(each))
    .map(({ chance, label }) => `${percent(chance)} ${label}`)
    .join(', ');
}
