import { DAY_NUMBERS } from '../calendar/dates';
import type { GameEvent } from '../game/events';
import type { CharacterId, Secret } from '../game/game';
import { EMPTY_STACK } from './journal';
import { entriesBackward, eventsSince, type History } from './reader';

/** A secret that was one serving is all in its own entry, however much has followed. A habit's may be anywhere. */
function partWith({ at, id }: Secret, history: History): History {
  const { done, archive } = history;
  const pages = done.pages.filter(
    ({ until }, index) => until >= at && (done.pages[index - 1]?.until ?? 0) <= at,
  );
  for (const entry of entriesBackward({ ...done, pages }, archive))
    if (
      entry.script?.steps.some(
        (step) => step.step === 'op' && step.op.do === 'serve' && step.op.secret === id,
      )
    )
      return { done: EMPTY_STACK, unfinished: entry, archive };
  return history;
}

/** What each character really took under a secret, in words: "Mickey (Day 1, 20:00)". Those who took nothing are left out. */
export function takenUnder(
  history: History,
  secret: Secret,
  party: readonly CharacterId[],
): { who: CharacterId; what: string }[] {
  const taken = new Map<CharacterId, { first: GameEvent; count: number }>();
  for (const event of eventsSince(partWith(secret, history), secret.at - 1, party)) {
    if (event.kind === 'serve' && event.secret === secret.id)
      taken.set(event.who, { first: event, count: (taken.get(event.who)?.count ?? 0) + 1 });
  }
  return [...taken].reverse().map(([who, { first, count }]) => ({
    who,
    what:
      count === 1
        ? `${first.text} (${DAY_NUMBERS.formatMoment(first.at)})`
        : `${first.text} × ${count} (since ${DAY_NUMBERS.formatMoment(first.at)})`,
  }));
}
