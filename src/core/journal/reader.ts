import type { Minute } from '../clock';
import type { GameEvent } from '../events';
import type { CharacterId } from '../game';
import type { Archive, Entry, EventLog, PageRef, Stack } from './journal';

type PageFilter = (page: PageRef) => boolean;

/** Newest first. A page is opened only when the reader gets that far. */
export function* entriesBackward(
  stack: Stack,
  archive: Archive,
  wanted: PageFilter = () => true,
): Generator<Entry> {
  yield* stack.top.toReversed();
  for (const page of stack.pages.toReversed()) {
    if (wanted(page)) yield* archive.entries(page.key).toReversed();
  }
}

export function* eventsBackward(
  log: EventLog,
  archive: Archive,
  wanted: PageFilter = () => true,
): Generator<GameEvent> {
  yield* log.events.toReversed();
  for (const page of log.pages.toReversed()) {
    if (wanted(page)) yield* archive.events(page.key).toReversed();
  }
}

export function* eventsForward(log: EventLog, archive: Archive): Generator<GameEvent> {
  for (const page of log.pages) yield* archive.events(page.key);
  yield* log.events;
}

export function* where<T>(items: Iterable<T>, keep: (item: T) => boolean): Generator<T> {
  for (const item of items) if (keep(item)) yield item;
}

export function take<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  for (const item of items) {
    if (taken.push(item) >= count) break;
  }
  return taken;
}

export type History = { done: Stack; unfinished: EventLog | null; archive: Archive };

/**
 * The characters' events after `from`, newest first, and then each one's last reading up to that minute,
 * which tells how they stood when the range opens.
 */
export function* eventsSince(
  { done, unfinished, archive }: History,
  from: Minute,
  characters: readonly CharacterId[],
): Generator<GameEvent> {
  const asked = new Set(characters);
  const unanchored = new Set(characters);
  const wanted: PageFilter = (page) => page.until > from || page.who.some((who) => unanchored.has(who));
  function* logs(): Generator<EventLog> {
    if (unfinished) yield unfinished;
    yield* entriesBackward(done, archive, wanted);
  }
  for (const log of logs()) {
    for (const event of eventsBackward(log, archive, wanted)) {
      if (event.at > from ? asked.has(event.who) : event.reading && unanchored.delete(event.who)) yield event;
      if (unanchored.size === 0) return;
    }
  }
}
