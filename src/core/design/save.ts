import { answerRange, type Dice, type DiceRequest, showDice } from '../dice';
import { LIMITS } from '../limits';
import { clamp, sum } from '../plain';
import type { Modifier, Turn } from '../rules/mechanic';
import { modifiersOn, stacked } from '../rules/modifiers';
import { counted, numeral, term } from '../words';
import type { Locals } from './names';
import { workingOf, worth } from './values';

const DEGREES = ['criticalFailure', 'failure', 'success', 'criticalSuccess'] as const;
type Degree = (typeof DEGREES)[number];

type Save = {
  id: string;
  why: string;
  target: string;
  locals?: Locals;
  /** The stats whose modifiers reach it, where they are not the check's own. */
  stats?: readonly string[];
  extra?: Pick<Modifier, 'cause' | 'amount'>;
  /** The amounts by which failing has an effect of its own; `any` if each one may. */
  margins?: readonly number[] | 'any';
};

/** `margin` is how far it fell short, and 0 if it did not. */
export type Result = { degree: Degree; passed: boolean; margin: number };

/** What comes of a save that is given up, or that the rules do not allow. */
export const PLAIN_FAILURE: Result = { degree: 'failure', passed: false, margin: 0 };

const WORDS: Record<Degree, string> = {
  criticalFailure: 'fails critically',
  failure: 'fails',
  success: 'passes',
  criticalSuccess: 'passes critically',
};

/** The design's check, as one character makes it: the dice, and the result of each answer. */
function attemptAt(turn: Turn, save: Save): { dice: Dice; needs: number; working(value: number): string } {
  const { check, formula } = turn.compiled.design;
  const parsed = formula(check.dice);
  const { count, sides } = parsed.kind === 'dice' ? parsed.dice : { count: 1, sides: 20 };
  const modifiers = stacked((save.stats ?? check.stats).flatMap((stat) => modifiersOn(turn, stat)));
  const own = worth(turn, check.bonus);
  const others = [...modifiers.filter(({ kind }) => !kind), ...(save.extra ? [save.extra] : [])];
  const bonus = own + sum(others.map(({ amount }) => amount));
  const target = worth(turn, save.target, save.locals);

  const has = (wanted: Modifier['kind']): boolean => modifiers.some(({ kind }) => kind === wanted);
  const isBetter = has('advantage');
  const twice =
    isBetter === has('disadvantage') ? undefined : isBetter === (check.way === 'under') ? 'lower' : 'higher';
  const { way, hitOn } = check;
  const dice: Dice =
    way === 'pool'
      ? { count: clamp(bonus, 0, LIMITS.diceInRoll), sides, hitOn, twice }
      : { count, sides, twice };

  function working(value: number): string {
    const added = [
      { cause: workingOf(turn, check.bonus).replace(/^(\D+) −?\d+$/, '$1'), amount: own },
      ...others,
    ]
      .map(({ cause, amount }) => (amount === 0 ? '' : ` ${term(amount)}${cause && ` (${cause})`}`))
      .join('');
    const source = workingOf(turn, save.target, save.locals);
    const against = `${numeral(target)}${source && ` (${source})`}`;
    if (way === 'pool')
      return `${showDice(dice)}${added && `:${added.replace(/^ \+/, '')}`}; ${counted(value, 'hit')} against ${against}`;
    return way === 'under'
      ? `${showDice(dice)} ${value}, to be at most ${against}${added}`
      : `${showDice(dice)} ${value}${added}${added && ` = ${numeral(value + bonus)}`} against ${against}`;
  }
  return { dice, needs: target + (way === 'pool' ? 0 : way === 'under' ? bonus : -bonus), working };
}

/** Makes the design's check, and logs it. */
export function rollSave(turn: Turn, save: Save): Result {
  const { way, criticalMargin, naturals, upgrade } = turn.compiled.design.check;
  const { dice, needs, working } = attemptAt(turn, save);
  const { min, max } = answerRange(dice);
  const under = way === 'under';
  const worst = under ? max : min;
  const best = under ? min : max;
  const isUpgraded = worth(turn, upgrade) > 0;

  const overBy = (value: number): number => (under ? needs - value : value - needs);

  /** The place among `DEGREES` that an answer comes to. */
  function placeOf(value: number): number {
    const over = overBy(value);
    const isCritical = criticalMargin > 0 && Math.abs(over) >= criticalMargin;
    let place = over >= 0 ? 2 + Number(isCritical) : 1 - Number(isCritical);
    const luck = naturals === 'plain' || min === max ? 0 : Number(value === best) - Number(value === worst);
    if (naturals === 'shift') place = clamp(place + luck, 0, 3);
    else if (luck !== 0) place = luck > 0 ? Math.max(place, 2) : Math.min(place, 1);
    return place === 2 && isUpgraded ? 3 : place;
  }

  const { id, why, margins = [] } = save;
  const cuts: number[] = [];
  let passes = under ? min - 1 : max + 1;
  for (let value = min, before = 0; value <= max; value++) {
    const place = placeOf(value);
    if (place >= 2) passes = under ? value : Math.min(passes, value);
    // Either of two answers side by side may be the one that falls just as far short as a margin.
    const margin = -Math.min(overBy(value), overBy(value - 1));
    const meetsMargin = margin > 0 && (margins === 'any' || margins.includes(margin));
    if (value > min && (place !== before || meetsMargin)) cuts.push(value);
    before = place;
  }
  // The pad shows what passes once natural rolls are counted in.
  const shown = naturals === 'plain' ? needs : passes;
  const { count, sides, hitOn, twice } = dice;
  const request: DiceRequest = {
    count,
    sides,
    hitOn,
    twice,
    id,
    why,
    needs: shown,
    under: under || undefined,
    cuts,
  };
  const value = count === 0 ? 0 : turn.roll(request).value;
  const place = placeOf(value);
  const degree = DEGREES[place] ?? 'failure';
  if (!turn.isQuiet)
    turn.log({ kind: 'roll', text: `${why}: ${WORDS[degree]}`, working: working(value), gmOnly: true });
  return { degree, passed: place >= 2, margin: Math.max(0, -overBy(value)) };
}
