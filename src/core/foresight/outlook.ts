import { NEVER } from '../clock';
import { answerRange } from '../dice';
import { type DiceSource, Simulation } from '../engine/simulation';
import type { Character, Scene } from '../game/game';
import type { Point } from '../journal/timeline';
import type { Ruleset } from '../rules/ruleset';
import { insightInto, isSober, readingOf } from '../rules/standing';
import type { Upcoming } from '../rules/status';
import { subjectOf } from '../rules/subject';
import { upcomingTimers } from '../rules/timers';

/** Dice on which every test comes out the same way. */
export const diceThat = (outcome: 'pass' | 'fail'): DiceSource => ({
  roll: (request) => ({
    value: answerRange(request)[!request.under === (outcome === 'pass') ? 'max' : 'min'],
  }),
  mayInterrupt: () => false,
});

export const BEST_DICE = diceThat('pass');

const LONGEST_PROJECTION = 400;

/** A simulation of one character, for looking ahead without touching the game. */
export const soloSimulation = (
  ruleset: Ruleset,
  scene: Scene,
  character: Character,
  dice: DiceSource,
  isQuiet = true,
): Simulation =>
  new Simulation(ruleset, { ...scene, party: [character], departed: [], dice: [] }, dice, isQuiet);

/** The way back to sober if nothing more is taken and every test is passed, found by running the rules. */
export function project(ruleset: Ruleset, scene: Scene, character: Character): Point[] {
  const simulation = soloSimulation(ruleset, scene, { ...character, habits: [] }, BEST_DICE, false);
  const isOver = (): boolean => simulation.game.party.every((each) => isSober(simulation.subject(each)));
  while (!isOver() && simulation.nextDue() !== NEVER && simulation.turnsTaken < LONGEST_PROJECTION)
    simulation.playNextMoment(NEVER);
  return simulation.events.flatMap(({ at, reading }) => (reading ? [{ at, reading }] : []));
}

/** What happens to a character next, soonest first: their coming states, and the ruleset's own timers. */
export function upcomingFor(
  ruleset: Ruleset,
  scene: Scene,
  character: Character,
  projection: readonly Point[],
): Upcoming[] {
  const subject = subjectOf(ruleset, scene, character);
  if (subject.frozenAt !== null) return [];
  let { stateId } = readingOf(subject);
  const states = projection.flatMap(({ at, reading }) => {
    const isNew = reading.stateId !== stateId;
    stateId = reading.stateId;
    return isNew ? [{ label: reading.state, at }] : [];
  });
  const nextAndLast = states.length > 2 ? [...states.slice(0, 1), ...states.slice(-1)] : states;
  const wakes = character.sleep ? [{ label: 'Wakes', at: character.sleep.end }] : [];
  // A timer that brings a new state is told once, as that state.
  const timers = upcomingTimers(subject).filter(
    ({ at, test }) => test || !nextAndLast.some((each) => each.at === at),
  );
  return [...nextAndLast, ...wakes, ...timers, ...insightInto(subject).upcoming].sort((a, b) => a.at - b.at);
}
