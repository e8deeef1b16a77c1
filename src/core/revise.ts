import type { Campaign, Context } from './campaign';
import type { Minute } from './clock';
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

/** The rolls that can still be changed, the real dice of a step in progress included. */
export function lastRolls(campaign: Campaign): RollRecord[] {
  const rolls = lastTranscript(campaign)?.rolls;
  return rolls ? [...rolls, ...(campaign.pending?.given ?? [])] : [];
}

/** The action's steps, with what the GM did at its stops put back in. Only a jump has stops, and it comes last. */
function stepsWith({ steps, interventions }: Transcript, heldAt: Minute | null): Step[] {
  const inOrder = interventions.toSorted((a, b) => a.at - b.at);
  const holding = inOrder.findLast(({ at }) => at === heldAt);
  const atStops = inOrder.flatMap((each): Step[] => [
    { step: 'advance', until: each.at },
    ...each.steps,
    ...(each === holding ? [{ step: 'hold' } as const] : []),
  ]);
  return [...steps.slice(0, -1), ...atStops, ...steps.slice(-1)];
}

/**
 * Plays the last action again with one roll typed over, or rolled anew if `input` is null.
 * Its other rolls stand wherever the rules still ask for them, and so does all that the GM did at its stops.
 */
export function amendRoll(
  campaign: Campaign,
  index: number,
  input: number | string | null,
  context: Context,
): Campaign {
  const transcript = lastTranscript(campaign);
  const rolls = lastRolls(campaign);
  const original = rolls[index];
  const action = campaign.pending ?? newest(campaign.journal.done);
  if (!transcript || !original || !action) refuse('That roll can no longer be changed.');

  const { at, who, request, secret } = original;
  const rolled = rollDice(request, campaign.game.dice);
  const result =
    input === null
      ? { ...rolled.roll, by: 'app' as const }
      : { value: readNumber(input, answerRange(request)), by: 'table' as const };

  const undone = undo(campaign, context.archive);
  // The generator carries on, or new rolls would repeat old ones.
  const game = { ...draftOf(undone.game), dice: rolled.state };
  const pending = newPending({ ...action, steps: transcript.steps }, game);
  pending.steps = stepsWith(transcript, campaign.pending ? campaign.game.now : null);
  pending.transcript.interventions = transcript.interventions;
  pending.given = rolls.with(index, { at, who, request, secret, ...result });
  pending.stopsFrom = at;
  return carryOn(undone, pending, context, game).campaign;
}
