import { NEVER } from '../clock';
import { answerRange } from '../dice';
import { type DiceSource, Stage } from '../engine/stage';
import type { Character, Scene } from '../game';
import type { Point } from '../journal/timeline';
import type { Ruleset } from '../ruleset';
import { type Upcoming, upcomingAt } from '../status';
import { readingOf, subjectOf } from '../subject';

/** Every test is passed. */
export const BEST_DICE: DiceSource = {
  roll: (request) => ({ value: answerRange(request).max }),
  mayInterrupt: () => false,
};

const LONGEST_PROJECTION = 400;

/** A stage with one character on it, for looking ahead without touching the game. */
export const soloStage = (ruleset: Ruleset, scene: Scene, character: Character, dice: DiceSource): Stage =>
  new Stage(ruleset, { ...scene, party: [character], departed: [], dice: [] }, dice);

/** The way back to sober if nothing more is taken and every test is passed, found by running the rules. */
export function project(ruleset: Ruleset, scene: Scene, character: Character): Point[] {
  const stage = soloStage(ruleset, scene, { ...character, habits: [] }, BEST_DICE);
  const isSober = (): boolean => stage.game.party.every((each) => ruleset.isSober(stage.subject(each)));
  while (!isSober() && stage.nextDue() !== NEVER && stage.turnsTaken < LONGEST_PROJECTION)
    stage.playNextMinute(NEVER);
  return stage.events.flatMap(({ at, reading }) => (reading ? [{ at, reading }] : []));
}

/** What happens to a character next, soonest first: their coming states, and the ruleset's own timers. */
export function upcomingFor(
  ruleset: Ruleset,
  scene: Scene,
  character: Character,
  projection: readonly Point[],
): Upcoming[] {
  const subject = subjectOf(ruleset, scene, character);
  if (ruleset.timersStopped?.(subject)) return [];
  let { state } = readingOf(ruleset, subject);
  const states = projection.flatMap(({ at, reading }) => {
    const isNew = reading.state !== state;
    state = reading.state;
    return isNew ? [{ label: state, at }] : [];
  });
  const nextAndLast = states.length > 2 ? [...states.slice(0, 1), ...states.slice(-1)] : states;
  const wakes = upcomingAt('Wakes', character.sleep?.end ?? null);
  return [...nextAndLast, ...wakes, ...ruleset.insight(subject).upcoming].sort((a, b) => a.at - b.at);
}
