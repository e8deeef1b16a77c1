import type { Time } from '../clock';
import { type GameEvent, isConcealed } from '../game/events';
import type { CharacterId, Secret } from '../game/game';
import type { Work } from '../plain';
import { gather } from './gather';
import type { Filed, History } from './reader';
import { EMPTY_TIMELINE, extendTimeline, type Point } from './timeline';

/** One moment of a character's journal, with the entry that it is filed under. */
export type Moment = { at: Time; label: string; events: GameEvent[] };

/** All that a full chart shows of one character over a range. */
export type Trace = {
  points: Point[];
  moments: Moment[];
  servings: { at: Time; name: string }[];
  rolls: Time[];
};

type TraceOptions = { from: Time; to: Time; secrets: readonly Secret[]; audience: 'gm' | 'table' };

function traceOf(filed: readonly Filed[], { from, secrets, audience }: TraceOptions): Trace {
  const timeline = extendTimeline(
    EMPTY_TIMELINE,
    filed.map(({ event }) => event),
    { from, secrets, most: Infinity },
  );
  const trace: Trace = {
    points: audience === 'gm' ? timeline.points : timeline.felt,
    moments: [],
    servings: [],
    rolls: [],
  };
  let lastEntry: Filed['entry'] | undefined;
  for (const { event, entry } of filed) {
    if (event.at <= from || (audience === 'table' && isConcealed(secrets, event))) continue;
    if (event.kind === 'serve') trace.servings.push({ at: event.at, name: event.text });
    if (event.kind === 'roll') trace.rolls.push(event.at);
    const moment = trace.moments.at(-1);
    if (moment?.at === event.at && entry === lastEntry) moment.events.push(event);
    else
      trace.moments.push({
        at: event.at,
        label: audience === 'table' && isConcealed(secrets, entry) ? '' : entry.label,
        events: [event],
      });
    lastEntry = entry;
  }
  return trace;
}

/** Reads a range from the journal, opening only the pages that it needs. Runs no rule. */
export function* readTraces(
  history: History,
  party: readonly CharacterId[],
  options: TraceOptions,
): Work<Map<CharacterId, Trace>> {
  const { from, to } = options;
  const all = yield* gather(history, { from, who: party, keep: ({ at }) => at <= to });
  const groups = new Map(party.map((who): [CharacterId, Filed[]] => [who, []]));
  for (const filed of all.reverse()) groups.get(filed.event.who)?.push(filed);
  const traces = new Map<CharacterId, Trace>();
  for (const [who, filed] of groups) {
    traces.set(who, traceOf(filed, options));
    yield;
  }
  return traces;
}
