import { type Minute, NEVER } from '../../core/clock';
import type { Serving } from '../../core/game';
import type { Value } from '../../core/input/fields';
import type { Turn } from '../../core/ruleset';
import { feedAddiction, scheduleCravings } from './addictions';
import { runClocks, windClock } from './clocks';
import { collapseIfSpent, isDead, isStopped, scheduleHealing } from './damage';
import { advanceDoses, startDose } from './doses';
import { overdose } from './overdose';
import { addictionsOf, clocksOf, type Runner, type Sr5, substanceOf } from './runner';
import { refuseUnrated } from './sheet';
import type { Substance } from './substances';

export const isFix = ({ options }: Serving): boolean => options.fix === true;

/** Keeps the rating of this use: the table's, the one given, or failing those the last one. */
export function noteRating(
  { state }: Turn<Sr5>,
  { id, name, rating }: Substance,
  given: Value | undefined,
): void {
  state.ratings[id] = Number(rating ?? given ?? state.ratings[id] ?? refuseUnrated(name));
}

export function takeDose(turn: Turn<Sr5>, serving: Serving, waived: readonly string[]): void {
  const substance = substanceOf(turn.rules, serving.substance);
  if (turn.rules.hasAddiction || substance.lasts) noteRating(turn, substance, serving.options.rating);
  overdose(turn, substance, waived);
  startDose(turn, substance);
  if (!turn.rules.hasAddiction) return;
  windClock(turn, substance);
  feedAddiction(turn, substance.id, isFix(serving));
}

export function passTime(turn: Turn<Sr5>): void {
  advanceDoses(turn);
  if (turn.rules.hasAddiction && !isStopped(turn)) runClocks(turn);
}

export function nextDue(runner: Runner): Minute {
  let due = runner.state.nextHealing ?? NEVER;
  for (const { ends } of runner.state.doses) due = Math.min(due, ends);
  for (const { weekEnds } of clocksOf(runner)) due = Math.min(due, weekEnds);
  for (const { nextCraving, cleanTestAt } of addictionsOf(runner))
    due = Math.min(due, nextCraving ?? NEVER, cleanTestAt ?? NEVER);
  return due;
}

const later = (timer: Minute | null, minutes: number): Minute | null =>
  timer === null ? null : timer + minutes;

/** Timers that a coma or death stopped go on from where they stood. */
function holdOrResumeBody(turn: Turn<Sr5>): void {
  const { state, now } = turn;
  if (isStopped(turn)) {
    if (state.stoppedAt === null)
      turn.log({ kind: 'alert', text: isDead(turn) ? 'Dies' : 'Falls into a coma' });
    state.stoppedAt ??= now;
  } else if (state.stoppedAt !== null) {
    const minutes = now - state.stoppedAt;
    for (const dose of state.doses) dose.ends += minutes;
    state.nextHealing = later(state.nextHealing, minutes);
    turn.postpone(minutes);
    state.stoppedAt = null;
  }
}

/** The same for clocks and addictions, which also stand still while addiction is left out. */
function holdOrResumeAddiction(turn: Turn<Sr5>): void {
  const { rules, state, now } = turn;
  // Moving them up to the present at every turn lets the GM grant or overrule one while they stand.
  const minutes = now - (state.addictionStoppedAt ?? now);
  state.addictionStoppedAt = !rules.hasAddiction || isStopped(turn) ? now : null;
  if (minutes === 0) return;
  for (const record of [...state.clocks, ...state.addictions]) {
    record.since += minutes;
    record.knownSince += minutes;
  }
  for (const clock of state.clocks) clock.weekEnds += minutes;
  for (const addiction of state.addictions) {
    addiction.nextCraving = later(addiction.nextCraving, minutes);
    addiction.cleanTestAt = later(addiction.cleanTestAt, minutes);
  }
}

export function settle(turn: Turn<Sr5>): void {
  holdOrResumeBody(turn);
  holdOrResumeAddiction(turn);
  scheduleCravings(turn);
  if (isStopped(turn)) return;
  collapseIfSpent(turn);
  scheduleHealing(turn);
}
