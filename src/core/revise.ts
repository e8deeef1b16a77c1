import type { Campaign, Context } from './campaign';
import { answerRange, rollDice } from './dice';
import type { Step } from './engine/actions';
import type { RollRecord, Transcript } from './engine/pending';
import { draftOf } from './engine/stage';
import { readNumber } from './input/numbers';
import { type Archive, type Journal, newest, pop, push } from './journal/journal';
import { applyPatch, diff } from './journal/patch';
import { carryOn, newPending } from './play';
import { refuse } from './refusal';

function cross(campaign: Campaign, from: keyof Journal, to: keyof Journal, archive: Archive): Campaign {
  const entry = newest(campaign.journal[from]);
  if (!entry) return campaign;
  const game = applyPatch(campaign.game, entry.patch);
  const journal = { ...campaign.journal };
  journal[from] = pop(journal[from], archive);
  journal[to] = push(journal[to], { ...entry, patch: diff(game, campaign.game) }, archive);
  return { ...campaign, game, journal };
}

/** Takes back the whole of an unfinished action, or else the newest entry. Runs no rule. */
export function undo(campaign: Campaign, archive: Archive): Campaign {
  if (!campaign.pending) return cross(campaign, 'done', 'undone', archive);
  return { ...campaign, game: applyPatch(campaign.game, campaign.pending.patch), pending: null };
}

export const redo = (campaign: Campaign, archive: Archive): Campaign =>
  campaign.pending ? campaign : cross(campaign, 'undone', 'done', archive);

/** How the unfinished action is going, or else how the newest entry went, if that is still known. */
export function lastTranscript({ pending, latest, journal }: Campaign): Transcript | null {
  if (pending) return pending.transcript;
  return latest && latest.entry === newest(journal.done)?.number ? latest : null;
}

/** The action's steps, with what the GM did at its stops put back in. Only a jump has stops, and it comes last. */
function stepsWith({ steps, interventions }: Pick<Transcript, 'steps' | 'interventions'>): Step[] {
  const atStops = interventions.flatMap(({ at, steps: done }): Step[] => [
    { step: 'advance', until: at },
    ...done,
  ]);
  return [...steps.slice(0, -1), ...atStops, ...steps.slice(-1)];
}

/**
 * Plays the last action again with one roll typed over, or rolled anew if `input` is null.
 * Its other rolls stand wherever the rules still ask for them.
 */
export function amendRoll(
  campaign: Campaign,
  index: number,
  input: number | string | null,
  context: Context,
): Campaign {
  const transcript = lastTranscript(campaign);
  const original = transcript?.rolls?.[index];
  const action = campaign.pending ?? newest(campaign.journal.done);
  if (!transcript?.rolls || !original || !action) refuse('That roll can no longer be changed.');

  const { at, who, request, secret } = original;
  const rolled = rollDice(request, campaign.game.dice);
  const changed: RollRecord =
    input === null
      ? { at, who, request, secret, ...rolled.roll, by: 'app' }
      : { at, who, request, secret, value: readNumber(input, answerRange(request)), by: 'table' };

  const undone = undo(campaign, context.archive);
  // The generator carries on, or new rolls would repeat old ones.
  const game = { ...draftOf(undone.game), dice: rolled.state };
  const interventions = transcript.interventions.filter(({ rollsBefore }) => rollsBefore <= index);
  const pending = newPending({ ...action, steps: transcript.steps }, game);
  pending.steps = stepsWith({ steps: transcript.steps, interventions });
  pending.transcript.interventions = interventions;
  pending.reused = transcript.rolls.with(index, changed);
  pending.stopsFrom = at;
  return carryOn(undone, pending, context, game).campaign;
}
