import { answerRange } from '../dice';
import { type Formula, partsOf } from '../formula/parse';
import { LIMITS } from '../limits';
import type { Inspection } from './inspection';

/** How many ways a formula's dice can fall, counting the dice of one roll by their sum. */
const waysToFall = (formula: Formula): number =>
  partsOf(formula)
    .flatMap((part) => (part.kind === 'dice' ? [answerRange(part.dice)] : []))
    .reduce((ways, { min, max }) => ways * (max - min + 1), 1);

export function inspectTally(inspect: Inspection): void {
  const { tally } = inspect.design;
  if (!tally) return;
  const { knockout, hangover, states } = tally;
  inspect.number(['tally', 'free'], tally.free, 'sheet');
  if (tally.target) inspect.number(['tally', 'target'], tally.target, 'drink');
  const adds = inspect.rolled(['tally', 'adds'], tally.adds, 'drink');
  if (adds && waysToFall(adds) > LIMITS.resultsOfServing)
    inspect.note(
      ['tally', 'adds'],
      `Use fewer or smaller dice: they can fall in at most ${LIMITS.resultsOfServing} ways here.`,
    );
  inspect.fixedTime(['tally', 'eveningEnds'], tally.eveningEnds);
  for (const key of ['fallsEvery', 'stepFallsEvery'] as const) inspect.time(['tally', key], tally[key]);
  if (states.length === 0) inspect.note(['tally', 'states'], 'Add at least one state.');
  inspect.distinct(['tally', 'states'], states);
  for (const [index, state] of states.entries()) {
    const path = ['tally', 'states', index];
    if (state.id === 'sober') inspect.note([...path, 'name'], `“${tally.sober}” comes before these already.`);
    if (tally.statesBy === 'points') inspect.number([...path, 'from'], state.from, 'sheet');
    inspect.effects(path, state, 'character');
  }
  if (knockout) {
    if (!knockout.atLevel && !knockout.byMargin)
      inspect.note(['tally', 'knockout', 'atLevel'], 'Say when it happens.');
    for (const key of ['atLevel', 'byMargin'] as const)
      if (knockout[key]) inspect.number(['tally', 'knockout', key], knockout[key], 'sheet');
    inspect.timed(['tally', 'knockout', 'stage'], knockout.stage);
  }
  if (!hangover) return;
  inspect.number(['tally', 'hangover', 'from'], hangover.from, 'sheet');
  if (hangover.target) inspect.number(['tally', 'hangover', 'target'], hangover.target, 'hangover');
  inspect.fixedTime(['tally', 'hangover', 'forgottenAfter'], hangover.forgottenAfter);
  inspect.timed(['tally', 'hangover', 'stage'], hangover.stage);
}
