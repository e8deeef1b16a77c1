import type { Roll } from '../../core/dice';
import type { Turn } from '../../core/rules/mechanic';
import { counted } from '../../core/words';
import type { Sr5 } from './runner';

export type Pool = { id: string; why: string; size: number; makeUp: string; needs?: number; cuts?: number[] };

function glitchIn({ faces = [], value }: Roll): string {
  if (faces.filter((face) => face === 1).length * 2 <= faces.length) return '';
  return value === 0 ? '; critical glitch' : '; glitch';
}

export function rollPool(
  turn: Turn<Sr5>,
  { id, why, size, makeUp, needs, cuts }: Pool,
): { hits: number; working: string } {
  if (size <= 0) return { hits: 0, working: `${makeUp} = no dice, so no hits` };
  const roll = turn.roll({ count: size, sides: 6, hitOn: turn.rules.hitOn, id, why, needs, cuts });
  if (turn.isQuiet) return { hits: roll.value, working: '' };
  const faces = roll.faces ? ` (${roll.faces.join(' ')})` : '';
  const against = needs === undefined ? '' : ` against ${needs}`;
  return {
    hits: roll.value,
    working: `${makeUp} = ${size}d6${faces}: ${counted(roll.value, 'hit')}${against}${glitchIn(roll)}`,
  };
}
