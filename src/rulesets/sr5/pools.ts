import type { Roll } from '../../core/dice';
import type { Turn } from '../../core/ruleset';
import { counted, term } from '../../core/words';
import { type Sr5, substanceOf } from './runner';

export type Pool = { why: string; size: number; makeUp: string; needs?: number };

function glitchIn({ faces = [], value }: Roll): string {
  if (faces.filter((face) => face === 1).length * 2 <= faces.length) return '';
  return value === 0 ? '; critical glitch' : '; glitch';
}

export function rollPool(
  turn: Turn<Sr5>,
  { why, size, makeUp, needs }: Pool,
): { hits: number; working: string } {
  if (size <= 0) return { hits: 0, working: `${makeUp} = no dice, so no hits` };
  const roll = turn.roll({ count: size, sides: 6, hitOn: turn.rules.hitOn, why, needs });
  const faces = roll.faces ? ` (${roll.faces.join(' ')})` : '';
  const against = needs === undefined ? '' : ` against ${needs}`;
  return {
    hits: roll.value,
    working: `${makeUp} = ${size}d6${faces}: ${counted(roll.value, 'hit')}${against}${glitchIn(roll)}`,
  };
}

type Test = { name: string; substance: string; threshold: number; modifier?: number };

/** Makes a test in each half that the substance calls for, and returns how many halves failed. */
export function failuresIn(turn: Turn<Sr5>, { name, substance, threshold, modifier = 0 }: Test): number {
  const { rules, sheet } = turn;
  const { type, name: substanceName } = substanceOf(rules, substance);
  const halves = [
    { half: 'psychological', attribute: 'Logic', score: sheet.logic },
    { half: 'physiological', attribute: 'Body', score: sheet.body },
  ].filter(({ half }) => type === 'both' || type === half);

  let failures = 0;
  for (const { half, attribute, score } of halves) {
    const why = `${name} for ${substanceName.toLowerCase()}, ${half}`;
    const makeUp = `${attribute} ${score} + Willpower ${sheet.willpower}${modifier === 0 ? '' : ` ${term(modifier)}`}`;
    const { hits, working } = rollPool(turn, {
      why,
      size: score + sheet.willpower + modifier,
      makeUp,
      needs: threshold,
    });
    if (hits < threshold) failures++;
    turn.log({
      kind: 'roll',
      text: `${why}: ${hits < threshold ? 'fails' : 'passes'}`,
      working,
      gmOnly: true,
    });
  }
  return failures;
}
