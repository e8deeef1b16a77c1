import { NEVER } from '../clock';
import { answerRange } from '../dice';
import { type DiceSource, Simulation } from '../engine/simulation';
import type { Character, Scene } from '../game/game';
import type { Point } from '../journal/timeline';
import type { Ruleset } from '../rules/ruleset';
import { insightInto, isSober } from '../rules/standing';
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
  { now, book, secrets }: Scene,
  character: Character,
  dice: DiceSource,
  isQuiet = true,
): Simulation =>
  new Simulation(ruleset, { now, party: [character], departed: [], secrets, book, dice: [] }, dice, isQuiet);

const projections = new WeakMap<Character, { scene: Scene; points: Point[] }>();

/**
 * The way back to sober if nothing more is taken and every test is passed, found by running the rules.
 * It is the same list for as long as only the clock moves, since a long jump equals any run of short ones.
 */
export function project(ruleset: Ruleset, scene: Scene, character: Character): Point[] {
  const known = projections.get(character);
  if (known?.scene.book === scene.book && known.scene.secrets === scene.secrets) return known.points;
  const simulation = soloSimulation(ruleset, scene, { ...character, habits: [] }, BEST_DICE, false);
  const isOver = (): boolean => simulation.game.party.every((each) => isSober(simulation.subject(each)));
  while (!isOver() && simulation.nextDue() !== NEVER && simulation.turnsTaken < LONGEST_PROJECTION)
    simulation.playNextMoment(NEVER);
  const points = simulation.events.flatMap(({ at, reading }) => (reading ? { at, reading } : []));
  projections.set(character, { scene, points });
  return points;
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
  let stateId = subject.compiled.standing(subject).state.id;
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
