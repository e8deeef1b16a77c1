import { formatDuration, HOUR, isDue } from '../../core/clock';
import { die } from '../../core/dice';
import type { Serving } from '../../core/game';
import { present } from '../../core/plain';
import type { Turn } from '../../core/ruleset';
import { numeral, term } from '../../core/words';
import {
  type Adventurer,
  type Bx,
  excessOf,
  modifiersTo,
  stateOf,
  substanceName,
  totalOf,
} from './adventurer';
import { checkAtDawn, recover, scheduleDawn } from './recovery';
import type { Substance } from './tables';

export function take(turn: Turn<Bx>, serving: Serving): void {
  const { rules, sheet, state, now, secret } = turn;
  const substance = present(
    rules.substances.find(({ id }) => id === serving.substance),
    'substance',
  );
  const before = state.score;
  state.score += substance.potency;
  const working = `${before} + potency ${substance.potency}; excess ${excessOf(turn)} over Con ${sheet.con}`;
  turn.log({ kind: 'note', text: `Score ${state.score}`, working, gmOnly: true });
  if (substance.harm > 0) riskHarm(turn, substance);
  if (substance.lasts && substance.effects.length > 0) {
    const others = state.effects.filter((effect) => effect.substance !== substance.id);
    const running = state.effects.find((effect) => effect.substance === substance.id);
    // Topping up effects that the character already feels must not change what they are told of them.
    state.effects = [
      ...others,
      {
        substance: substance.id,
        ends: now + substance.lasts,
        secret: running && secret ? running.secret : secret,
      },
    ];
  }
}

function riskHarm(turn: Turn<Bx>, { name, harm }: Substance): void {
  const { sheet } = turn;
  const { value } = turn.roll({ ...die(100), why: `${name}: harm to Constitution`, needs: harm + 1 });
  const working = `d100 ${value}; ${harm} or less does harm`;
  if (value > harm || sheet.con === 1) {
    turn.log({ kind: 'roll', text: 'No lasting harm', working, gmOnly: true });
    return;
  }
  sheet.con--;
  turn.log({ kind: 'news', text: `Loses a point of Constitution for good, to ${sheet.con}`, working });
}

const mustSave = (adventurer: Adventurer): boolean =>
  stateOf(adventurer).stupor && !adventurer.sleep && adventurer.state.comesRound === null;

function saveOrPassOut(turn: Turn<Bx>): void {
  const { rules, sheet, state, now } = turn;
  const excess = { cause: 'excess', amount: -Math.max(0, excessOf(turn) - rules.penaltyOver) };
  const modifiers = [excess, ...modifiersTo(turn, 'Saves')].filter(({ amount }) => amount !== 0);
  const needs = sheet.poisonSave - totalOf(modifiers);
  const { value } = turn.roll({ ...die(20), why: 'Save vs. poison, or pass out', needs });
  const terms = modifiers.map(({ cause, amount }) => ` ${term(amount)} (${cause})`).join('');
  const working = `d20 ${value}${terms}${terms && ` = ${numeral(value + totalOf(modifiers))}`} against ${sheet.poisonSave}`;
  turn.log({
    kind: 'roll',
    text: value >= needs ? 'Stays upright' : 'Fails the Stupor save',
    working,
    gmOnly: true,
  });
  if (value >= needs) return;

  const hours = turn.roll({ ...die(rules.passOutDie), why: 'Hours passed out' }).value;
  state.comesRound = now + hours * HOUR;
  turn.log({
    kind: 'news',
    text: 'Passes out',
    working: `d${rules.passOutDie} ${hours}: for ${formatDuration(hours * HOUR)}`,
  });
}

export function passTime(turn: Turn<Bx>): void {
  const { rules, state, now } = turn;
  if (isDue(state.comesRound, now)) {
    state.comesRound = null;
    turn.log({ kind: 'news', text: 'Comes round' });
  }
  for (const { substance, ends, secret } of state.effects) {
    if (ends <= now) turn.log({ kind: 'note', text: `${substanceName(rules, substance)} wears off`, secret });
  }
  state.effects = state.effects.filter(({ ends }) => ends > now);
  checkAtDawn(turn);
  if (isDue(state.nextSave, now)) {
    state.nextSave = null;
    if (mustSave(turn)) saveOrPassOut(turn);
  }
}

export function settle(turn: Turn<Bx>): void {
  const { rules, state, now } = turn;
  // A new Constitution can bring the rate down to progress already made.
  recover(turn);
  scheduleDawn(turn);
  state.nextSave = mustSave(turn) ? (state.nextSave ?? now + rules.turnMinutes) : null;
}
