import { parseFormula } from '../formula/parse';
import { refuse } from '../refusal';
import type { Inspection } from './inspection';

export function inspectCheck(inspect: Inspection): void {
  const { check, steps } = inspect.design;
  inspect.at(['check', 'dice'], () => {
    const parsed = parseFormula(check.dice, []);
    if (parsed.kind !== 'dice') refuse('Give the dice alone, such as d20, 2d6 or d100.');
    if (check.way === 'pool' && (parsed.dice.count > 1 || parsed.dice.sides > 20))
      refuse('Give a pool one die of up to 20 sides, such as d6. The bonus says how many are rolled.');
  });
  for (const key of ['bonus', 'upgrade', 'usualTarget'] as const)
    inspect.number(['check', key], check[key], 'check');
  inspect.stats(['check', 'stats'], check.stats);
  for (const [key, text] of Object.entries(steps)) inspect.number(['steps', key], text, 'character');
}
