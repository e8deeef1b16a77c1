import type { Time } from '../clock';
import { type Condition, type GameEvent, isConcealed, type Reading, sameReading } from '../game/events';
import { type CharacterId, isSecret, type Secret } from '../game/game';
import { remembered } from '../plain';
import { eventsSince, type History } from './reader';

export type Point = { at: Time; reading: Reading };

type Dated = { at: Time; name: string };

/**
 * A character's recent past. `felt` and `had` hold only what the character knows, and have limits separate
 * from that of `points`, so that a secret cannot even push something else off the end of them.
 */
export type Timeline = { points: Point[]; felt: Point[]; had: Dated[]; learned: Dated[] };

export type Timelines = Readonly<Record<CharacterId, Timeline>>;

export const EMPTY_TIMELINE: Timeline = { points: [], felt: [], had: [], learned: [] };

export type Window = {
  from: Time;
  secrets: readonly Secret[];
  /** The most that each list keeps. */
  most: number;
};

/** A reading as its character knows it: the band in place of the exact figure, and no secret cause. */
export function feltReading(reading: Reading, secrets: readonly Secret[]): Reading {
  const known: Condition[] = [];
  for (const { id, name, cause, secret } of reading.conditions) {
    const felt = cause === undefined || isSecret(secrets, secret) ? { id, name } : { id, name, cause };
    if (!known.some((other) => other.id === id && other.cause === felt.cause)) known.push(felt);
  }
  return { ...reading, level: reading.band, conditions: known, addictions: undefined };
}

/** Drops what is before the window, except the reading in force at its start. */
function trimmed(points: Point[], { from, most }: Window): Point[] {
  const opening = points.findLastIndex(({ at }) => at <= from);
  const anchor = points[opening];
  return (anchor ? [{ at: from, reading: anchor.reading }, ...points.slice(opening + 1)] : points).slice(
    -most,
  );
}

function fits({ points, felt, had, learned }: Timeline, { from, most }: Window): boolean {
  const isTrim = ([first, second]: Point[]): boolean => !first || (first.at >= from && second?.at !== from);
  return (
    [points, felt].every(isTrim) &&
    [had, learned].every(([first]) => !first || first.at > from) &&
    [points, felt, had, learned].every(({ length }) => length <= most)
  );
}

/** The same object if nothing changes, so that a tap on one character redraws no other. */
export function extendTimeline(timeline: Timeline, events: readonly GameEvent[], window: Window): Timeline {
  if (events.length === 0 && fits(timeline, window)) return timeline;
  const [points, felt, had] = [[...timeline.points], [...timeline.felt], [...timeline.had]];
  const learned = [...timeline.learned];
  const recent = (list: Dated[]): Dated[] => list.filter(({ at }) => at > window.from).slice(-window.most);
  for (const event of events) {
    const { at, reading } = event;
    if (event.kind === 'serve' && !isConcealed(window.secrets, event)) had.push({ at, name: event.text });
    if (event.kind === 'learn') learned.push({ at, name: event.text });
    if (!reading) continue;
    points.push({ at, reading });
    const [known, last] = [feltReading(reading, window.secrets), felt.at(-1)];
    if (!last || !sameReading(last.reading, known)) felt.push({ at, reading: known });
  }
  return {
    points: trimmed(points, window),
    felt: trimmed(felt, window),
    had: recent(had),
    learned: recent(learned),
  };
}

export function extendTimelines(
  timelines: Timelines,
  events: readonly GameEvent[],
  party: readonly CharacterId[],
  window: Window,
): Timelines {
  const eventsOf = remembered((_: CharacterId): GameEvent[] => []);
  for (const event of events) eventsOf(event.who).push(event);
  return Object.fromEntries(
    party.map((who) => [who, extendTimeline(timelines[who] ?? EMPTY_TIMELINE, eventsOf(who), window)]),
  );
}

/** Reads timelines back from the journal. Runs no rule. */
export const readTimelines = (history: History, party: readonly CharacterId[], window: Window): Timelines =>
  extendTimelines({}, [...eventsSince(history, window.from, party)].reverse(), party, window);
