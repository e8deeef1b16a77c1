import * as v from 'valibot';
import { count, secretId } from '../../core/game/schema';
import type { Values } from '../../core/input/fields';
import type { StateOf, Subject, Turn } from '../../core/rules/mechanic';

const effectSchema = v.object({
  /** The id of the table row that it comes from. */
  source: v.string(),
  phase: v.picklist(['waiting', 'lasting', 'crashing']),
  /** When this phase ends. */
  ends: count,
  /** How long it lasts once it takes hold, and so how long any crash does. */
  lasts: count,
  extended: v.optional(v.boolean()),
  /** What the length of its crash is multiplied by, if anything. */
  crashFactor: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
  secret: secretId,
  /** When its taker thinks that it ends, for as long as the dose that changed that is secret. */
  believed: v.optional(v.object({ ends: count, secret: secretId })),
});

/** Oldest first, which is the order that the rules take them in. */
export const EFFECTS_STATE = { effects: v.optional(v.array(effectSchema), () => []) };

export type Effect = v.InferOutput<typeof effectSchema>;
export type EffectsState = StateOf<typeof EFFECTS_STATE>;
export type WithEffects = { sheet: Values; state: EffectsState; rules: object };

/** The effect from this source that is waiting or lasting, if there is one. */
export const runningEffect = ({ state }: Subject<WithEffects>, source: string): Effect | undefined =>
  state.effects.find((effect) => effect.source === source && effect.phase !== 'crashing');

export const inPhase = ({ state }: Subject<WithEffects>, wanted: Effect['phase']): Effect[] =>
  state.effects.filter(({ phase }) => phase === wanted);

export function endEffects(
  { state }: Pick<Turn<WithEffects>, 'state'>,
  isOver: (effect: Effect) => boolean,
): void {
  if (state.effects.some(isOver)) state.effects = state.effects.filter((effect) => !isOver(effect));
}

/** An effect that is topped up stays secret only if both doses were secret. */
const secretOfTopUp = (turn: Turn<WithEffects>, running: Effect): Effect['secret'] =>
  turn.isSecret(running.secret) ? turn.secret : undefined;

export const believedEnd = (
  subject: Subject<WithEffects>,
  { believed, phase, ends, lasts }: Effect,
): number =>
  believed && subject.isSecret(believed.secret) ? believed.ends : ends + (phase === 'waiting' ? lasts : 0);

/** A secret top-up leaves the belief as it was, and an open one puts it right. */
const beliefAfterTopUp = (turn: Turn<WithEffects>, running?: Effect): Effect['believed'] =>
  running && turn.isSecret(turn.secret)
    ? { ends: believedEnd(turn, running), secret: turn.secret }
    : undefined;

/** Starts an effect, in place of any from the same source that has not yet crashed. */
export function startEffect(
  turn: Turn<WithEffects>,
  source: string,
  {
    onset = 0,
    lasts = 0,
    extended,
    crashFactor,
  }: { onset?: number } & Partial<Pick<Effect, 'lasts' | 'extended' | 'crashFactor'>>,
): void {
  const running = runningEffect(turn, source);
  // After a gap for its onset, the effect is secret if the new dose is, whatever the old one was.
  const restarts = running?.phase === 'lasting' && onset > 0;
  if (running) endEffects(turn, (effect) => effect === running);
  turn.state.effects.push({
    source,
    phase: onset > 0 ? 'waiting' : 'lasting',
    ends: turn.now + (onset || lasts),
    lasts,
    extended,
    crashFactor,
    secret: running && !restarts ? secretOfTopUp(turn, running) : turn.secret,
    believed: restarts ? undefined : beliefAfterTopUp(turn, running),
  });
}

/** Adds to a running effect. `seconds` is asked for only the first time, and later doses add nothing. */
export function extendEffect(turn: Turn<WithEffects>, effect: Effect, seconds: () => number): boolean {
  // An open dose on top of a secret one is taken for a first dose.
  effect.believed =
    turn.isSecret(effect.secret) && !turn.isSecret(turn.secret)
      ? {
          ends: Math.max(turn.now, effect.phase === 'waiting' ? effect.ends : 0) + effect.lasts,
          secret: effect.secret,
        }
      : beliefAfterTopUp(turn, effect);
  effect.secret = secretOfTopUp(turn, effect);
  if (effect.extended) return false;
  const added = seconds();
  effect.extended = true;
  effect.lasts += added;
  if (effect.phase === 'lasting') effect.ends += added;
  return true;
}

export const crashLength = ({ crashFactor = 1 }: Effect, usual: number): number =>
  Math.ceil(usual * crashFactor);
