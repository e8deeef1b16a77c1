import type { Campaign, Context } from './campaign';
import { answerRange } from './dice';
import type { Action, Step } from './engine/actions';
import type { Pending } from './engine/pending';
import { type Plan, plan } from './engine/plan';
import { run } from './engine/run';
import { draftOf } from './engine/stage';
import type { GameEvent } from './events';
import type { Game } from './game';
import { readNumber } from './input/numbers';
import { digestInto } from './journal/digest';
import { EMPTY_STACK, newest, push, spill } from './journal/journal';
import { applyPatch, diff } from './journal/patch';
import { copy } from './plain';
import { refuse } from './refusal';

/** A campaign after a move, and the events that the move added. */
export type Played = { campaign: Campaign; events: readonly GameEvent[] };

export function newPending({ label, secret, gmOnly, steps }: Plan, game: Game): Pending {
  return {
    label,
    secret,
    gmOnly,
    at: game.now,
    patch: {},
    pages: [],
    events: [],
    steps,
    wait: { for: 'breath' },
    alerts: [],
    appRollsAll: false,
    given: [],
    stopsFrom: game.now,
    transcript: { steps, interventions: [], rolls: [], digests: [] },
  };
}

/** Runs `started` on a draft of the campaign's game, and either files it in the journal or leaves it waiting. */
export function carryOn(
  campaign: Campaign,
  started: Pending,
  { ruleset, archive }: Context,
  game = draftOf(campaign.game),
): Played {
  const before = applyPatch(campaign.game, started.patch);
  const pending = { ...started, transcript: { ...started.transcript } };
  const { events, wait } = run(game, pending, { ruleset, stops: campaign.settings.stopForAlerts });
  const log = spill({ pages: pending.pages, events: [...pending.events, ...events] }, archive);
  const patch = diff(game, before);
  const transcript = { ...pending.transcript, digests: digestInto(copy(pending.transcript.digests), events) };
  if (wait)
    return {
      events,
      campaign: { ...campaign, game, pending: { ...pending, ...log, patch, wait, transcript } },
    };

  const { label, secret, gmOnly, at } = pending;
  const number = (newest(campaign.journal.done)?.number ?? 0) + 1;
  const done = push(
    campaign.journal.done,
    { number, label, secret, gmOnly, at, until: game.now, patch, ...log },
    archive,
  );
  const journal = { done, undone: EMPTY_STACK };
  return {
    events,
    campaign: { ...campaign, game, journal, pending: null, latest: { ...transcript, entry: number } },
  };
}

/** Takes one or more actions as a single entry, named for the last. At a stop they join the jump's entry instead. */
export function act(campaign: Campaign, actions: readonly Action[], context: Context): Played {
  const { pending } = campaign;
  if (pending?.wait.for === 'roll') refuse('A roll is waiting. Give it an answer, or cancel it.');
  if (pending?.wait.for === 'breath') refuse('The clock is still moving.');
  if (pending && actions.some((action) => action.do === 'advance'))
    refuse('The jump has stopped. Go on, or end it here.');

  const { game } = campaign;
  const planned = { ...campaign };
  const plans = actions.map((action) =>
    plan(action, { ruleset: context.ruleset, game, newId: () => planned.nextId++ }),
  );
  const steps = plans.flatMap((each) => each.steps);
  if (!pending) return carryOn(planned, newPending({ label: '', ...plans.at(-1), steps }, game), context);

  const { transcript } = pending;
  const intervention = { at: game.now, steps };
  const joined: Pending = {
    ...pending,
    steps: [...steps, { step: 'hold' }, ...pending.steps],
    transcript: { ...transcript, interventions: [...transcript.interventions, intervention] },
  };
  return carryOn(planned, joined, context);
}

function waitingFor<For extends Pending['wait']['for']>(
  { pending }: Campaign,
  ...kinds: For[]
): Pending & { wait: { for: For } } {
  if (!pending || !kinds.includes(pending.wait.for as For)) refuse('Nothing is waiting for that.');
  return pending as Pending & { wait: { for: For } };
}

/** Gives the waiting roll what a real die showed. */
export function answer(campaign: Campaign, input: number | string, context: Context): Played {
  const pending = waitingFor(campaign, 'roll');
  const { who, request } = pending.wait;
  const value = readNumber(input, answerRange(request));
  return carryOn(
    campaign,
    { ...pending, given: [...pending.given, { at: campaign.game.now, who, request, value, by: 'table' }] },
    context,
  );
}

export const rollTheRest = (campaign: Campaign, context: Context): Played =>
  carryOn(campaign, { ...waitingFor(campaign, 'roll'), appRollsAll: true }, context);

/** Takes a jump on from a stop, or from a pause for breath. */
export const goOn = (campaign: Campaign, context: Context): Played =>
  carryOn(campaign, { ...waitingFor(campaign, 'gm', 'breath'), alerts: [] }, context);

/** Ends a stopped jump where it stands. */
export function endHere(campaign: Campaign, context: Context): Played {
  const pending = waitingFor(campaign, 'gm');
  const cutShort = (step: Step): Step =>
    step.step === 'advance' ? { ...step, until: Math.min(step.until, campaign.game.now) } : step;
  const { steps, interventions } = pending.transcript;
  const transcript = {
    ...pending.transcript,
    steps: steps.map(cutShort),
    interventions: interventions.filter(({ at }) => at <= campaign.game.now),
  };
  return carryOn(
    campaign,
    { ...pending, label: `${pending.label}, ended early`, steps: [], transcript },
    context,
  );
}
