import { HOUR, isDue, type Minute, NEVER, nextTimeOfDay, startOfDay } from '../../core/clock';
import type { Sleep } from '../../core/game';
import type { Turn } from '../../core/ruleset';
import { bandFor } from '../../core/tables/bands';
import type { Adventurer, Bx } from './adventurer';

const minutesPerPoint = ({ rules, sheet }: Adventurer): number => bandFor(rules.recovery, sheet.con).minutes;

const progressRate = ({ rules, state, sleep }: Adventurer): number =>
  sleep || state.comesRound !== null ? rules.sleepRate : 1;

export function recover(turn: Turn<Bx>): void {
  const { state, now } = turn;
  const perPoint = minutesPerPoint(turn);
  state.progress += (now - (state.progressAt ?? now)) * progressRate(turn);
  const points = Math.min(state.score, Math.floor(state.progress / perPoint));
  state.score -= points;
  state.progress = state.score > 0 ? state.progress - points * perPoint : 0;
  state.progressAt = state.score > 0 ? now : null;
  if (points > 0) turn.log({ kind: 'note', text: `Score falls to ${state.score}`, gmOnly: true });
}

export function nextPointAt(adventurer: Adventurer): Minute {
  const { progress, progressAt } = adventurer.state;
  return progressAt === null
    ? NEVER
    : progressAt + Math.ceil((minutesPerPoint(adventurer) - progress) / progressRate(adventurer));
}

function exhaustIfDrunk(turn: Turn<Bx>, when: string): void {
  const { state } = turn;
  if (state.score === 0 || state.exhausted) return;
  state.exhausted = true;
  turn.log({ kind: 'news', text: 'Exhausted', working: `Score ${state.score} ${when}` });
}

export function checkOnWaking(turn: Turn<Bx>, { start, end }: Sleep): void {
  const { rules, state } = turn;
  if (end - start >= rules.fullNight) {
    state.lastFullNight = end;
    exhaustIfDrunk(turn, 'on waking from a full night');
    if (state.score === 0 && state.exhausted) {
      state.exhausted = false;
      turn.log({ kind: 'news', text: 'Rested, and no longer exhausted' });
    }
  } else if (state.checkOnWaking) {
    exhaustIfDrunk(turn, 'on waking without a full night');
  }
  state.checkOnWaking = false;
}

export function checkAtDawn(turn: Turn<Bx>): void {
  const { state, sleep, now } = turn;
  if (!isDue(state.nextDawn, now)) return;
  state.nextDawn = null;
  if (state.lastFullNight !== null && state.lastFullNight >= startOfDay(now)) return;
  if (sleep) state.checkOnWaking = true;
  else exhaustIfDrunk(turn, 'at dawn, without a full night');
}

export function scheduleDawn({ rules, state, now }: Turn<Bx>): void {
  state.nextDawn = state.score > 0 ? (state.nextDawn ?? nextTimeOfDay(now, rules.dawnHour * HOUR)) : null;
}
