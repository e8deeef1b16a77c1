import { formatDuration } from '../../core/clock';
import { showDice } from '../../core/dice';
import type { Turn } from '../../core/ruleset';
import { isStopped, takeStun } from './damage';
import { type Length, showLength } from './length';
import { type Dose, type Sr5, substanceOf } from './runner';
import type { Substance } from './substances';

function measure(turn: Turn<Sr5>, length: Length, what: string): number {
  if ('fixed' in length) return length.fixed;
  if ('lessBody' in length) {
    const { body } = turn.sheet;
    const minutes = Math.max(turn.rules.shortestHigh, (length.lessBody - body) * length.each);
    turn.log({
      kind: 'note',
      text: `${what} ${formatDuration(minutes)}`,
      working: `${showLength(length)}, with Body ${body}`,
      gmOnly: true,
    });
    return minutes;
  }
  const { dice, each } = length;
  // How long it lasts has no bearing on what it does now.
  const { value } = turn.roll({
    count: dice.count,
    sides: dice.sides,
    why: `${what} ${showLength(length)}`,
    cuts: [],
  });
  turn.log({
    kind: 'roll',
    text: `${what} ${formatDuration(value * each)}`,
    working: `${showDice(dice)} ${value} × ${formatDuration(each)}`,
    gmOnly: true,
  });
  return value * each;
}

function extend(turn: Turn<Sr5>, dose: Dose, name: string, extension: Length): void {
  if (dose.extended) {
    turn.log({ kind: 'note', text: `More ${name.toLowerCase()} adds nothing`, gmOnly: true });
    return;
  }
  const minutes = measure(turn, extension, `${name} lasts a further`);
  dose.extended = true;
  dose.lasts += minutes;
  if (dose.phase === 'lasting') dose.ends += minutes;
}

export function startDose(turn: Turn<Sr5>, { id, name, lasts: length, onset, extension }: Substance): void {
  if (!length) return;
  const { state, now } = turn;
  const running = state.doses.find(({ substance, phase }) => substance === id && phase !== 'crashing');
  // A runner who knowingly took either dose knows what they are on, unless the high stops and starts again.
  const restarts = running?.phase === 'lasting' && onset > 0 && !extension;
  const secret = running && !restarts && !turn.isSecret(running.secret) ? undefined : turn.secret;
  if (running && extension) {
    running.secret = secret;
    extend(turn, running, name, extension);
    return;
  }
  const lasts = measure(turn, length, `${name} lasts`);
  const dose: Dose = {
    substance: id,
    phase: onset > 0 ? 'waiting' : 'lasting',
    ends: now + (onset || lasts),
    lasts,
    extended: false,
    secret,
  };
  state.doses = [...state.doses.filter((each) => each !== running), dose];
}

function crash(turn: Turn<Sr5>, dose: Dose, substance: Substance): void {
  const { state, now } = turn;
  const { name, crashSleep, crashStun, extensionStun } = substance;
  const hasModifiers = substance.crash.length > 0;
  const earlier = state.doses.find((each) => each.substance === dose.substance && each.phase === 'crashing');
  turn.log({ kind: 'note', text: hasModifiers ? `${name} crashes` : `${name} wears off` });
  if (hasModifiers && !earlier) {
    dose.phase = 'crashing';
    dose.ends = now + dose.lasts;
  } else {
    state.doses = state.doses.filter((each) => each !== dose);
    // Two crashes of one substance count once, until the later of their ends.
    if (earlier) earlier.ends = Math.max(earlier.ends, now + dose.lasts);
  }
  if (crashSleep) turn.sleepFor(measure(turn, crashSleep, `Sleep after ${name.toLowerCase()} lasts`));
  takeStun(turn, crashStun + (dose.extended ? extensionStun : 0), `the ${name.toLowerCase()} crash`);
}

function endPhase(turn: Turn<Sr5>, dose: Dose): void {
  const substance = substanceOf(turn.rules, dose.substance);
  if (dose.phase === 'lasting') crash(turn, dose, substance);
  else if (dose.phase === 'waiting') {
    dose.phase = 'lasting';
    dose.ends = turn.now + dose.lasts;
    turn.log({ kind: 'note', text: `${substance.name} kicks in` });
  } else {
    turn.state.doses = turn.state.doses.filter((each) => each !== dose);
    turn.log({ kind: 'note', text: `${substance.name} crash ends` });
  }
}

export function advanceDoses(turn: Turn<Sr5>): void {
  for (const dose of turn.state.doses) {
    if (dose.ends <= turn.now && !isStopped(turn)) turn.onAccountOf(dose.secret, () => endPhase(turn, dose));
  }
}
