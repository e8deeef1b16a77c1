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
  const each = parsed.kind === 'dice' ? parsed.dice : { count: 1, sides: 20 };
  const modifiers = stacked((save.stats ?? check.stats).flatMap((stat) => modifiersOn(turn, stat)));
  const own = {
    cause: workingOf(turn, check.bonus).replace(/^(\D+) −?\d+$/, '$1'),
    amount: worth(turn, check.bonus),
  };
  const terms = [own, ...modifiers.filter(({ kind }) => !kind), ...(save.extra ? [save.extra] : [])].filter(
    ({ amount }) => amount !== 0,
  );
  const bonus = sum(terms.map(({ amount }) => amount));
  const added = terms.map(({ cause, amount }) => ` ${term(amount)}${cause && ` (${cause})`}`).join('');
  const target = worth(turn, save.target, save.locals);
  const source = workingOf(turn, save.target, save.locals);
  const against = `${numeral(target)}${source && ` (${source})`}`;

  const has = (wanted: Modifier['kind']): boolean => modifiers.some(({ kind }) => kind === wanted);
  const isBetter = has('advantage');
  const twice =
    isBetter === has('disadvantage') ? undefined : isBetter === (check.way === 'under') ? 'lower' : 'higher';
  if (check.way === 'pool') {
    const dice = {
      count: clamp(bonus, 0, LIMITS.diceInRoll),
      sides: each.sides,
      hitOn: check.hitOn,
      twice,
    } as const;
    const working = (hits: number): string =>
      `${showDice(dice)}${added && `:${added.replace(/^ \+/, '')}`}; ${counted(hits, 'hit')} against ${against}`;
    return { dice, needs: target, working };
  }
  const dice = { ...each, twice } as const;
  if (check.way === 'under')
    return {
      dice,
      needs: target + bonus,
      working: (value) => `${showDice(dice)} ${value}, to be at most ${against}${added}`,
    };
  return {
    dice,
    needs: target - bonus,
    working: (value) =>
      `${showDice(dice)} ${value}${added}${added && ` = ${numeral(value + bonus)}`} against ${against}`,
  };
}

/** Makes the design's check, and logs it. */
export function rollSave(turn: Turn, save: Save): Result {
  const { way, criticalMargin, naturals, upgrade } = turn.compiled.design.check;
  const { dice, needs, working } = attemptAt(turn, save);
  const { min, max } = answerRange(dice);
  const under = way === 'under';
  const [worst, best] = under ? [max, min] : [min, max];
  const isUpgraded = worth(turn, upgrade) > 0;

  function resultOf(value: number): Result {
    const over = under ? needs - value : value - needs;
    const isCritical = criticalMargin > 0 && Math.abs(over) >= criticalMargin;
    let place = over >= 0 ? 2 + Number(isCritical) : 1 - Number(isCritical);
    const luck = naturals === 'plain' || min === max ? 0 : Number(value === best) - Number(value === worst);
    if (naturals === 'shift') place = clamp(place + luck, 0, 3);
    else if (luck !== 0) place = luck > 0 ? Math.max(place, 2) : Math.min(place, 1);
    if (place === 2 && isUpgraded) place = 3;
    return { degree: DEGREES[place] ?? 'failure', passed: place >= 2, margin: Math.max(0, -over) };
  }

  const { id, why, margins = [] } = save;
  const effectOf = ({ degree, margin }: Result): number =>
    DEGREES.indexOf(degree) +
    DEGREES.length *
      (margins === 'any' ? margin : margins.reduce((met, each) => met + Number(margin >= each), 0));
  const cuts: number[] = [];
  let before = effectOf(resultOf(min));
  let passes = under ? min - 1 : max + 1;
  for (let value = min; value <= max; value++) {
    const result = resultOf(value);
    if (result.passed) passes = under ? value : Math.min(passes, value);
    const effect = effectOf(result);
    if (effect !== before) cuts.push(value);
    before = effect;
  }
  // The pad shows what passes once natural rolls are counted in.
  const shown = naturals === 'plain' ? needs : passes;
  const request: DiceRequest = { ...dice, id, why, needs: shown, under: under || undefined, cuts };
  const value = dice.count === 0 ? 0 : turn.roll(request).value;
  const result = resultOf(value);
  turn.log({ kind: 'roll', text: `${why}: ${WORDS[result.degree]}`, working: working(value), gmOnly: true });
  return result;
}
