import { ASLEEP, type Reading } from '../core/game/events';
import type { Character } from '../core/game/game';
import { EMPTY_TIMELINE, type Timeline, type Timelines } from '../core/journal/timeline';
import type { PartyView } from './view';

type News = PartyView['news'];

const MOST_NEWS = 3;
const ROUND = 'A round';

/** What onlookers would notice between two readings. It names no cause. */
function changeBetween(before: Reading, after: Reading): string {
  const onlyIn = (one: Reading, other: Reading): string[] => [
    ...new Set(
      one.conditions
        .filter(({ id }) => !other.conditions.some((each) => each.id === id))
        .map(({ name }) => name),
    ),
  ];
  const [gained, lost] = [onlyIn(after, before), onlyIn(before, after)];
  if (before.state !== after.state) return `${before.state} → ${after.state}`;
  if (gained.length > 0) return gained.join(', ');
  if (lost.includes(ASLEEP.name)) return 'Awake';
  return lost.length > 0 ? `No longer ${lost.join(', ').toLowerCase()}` : '';
}

/** One change for each moment, however many steps it took. */
function changesIn({ felt }: Timeline): { at: number; text: string }[] {
  const settled = felt.filter(({ at }, index) => index === 0 || at !== felt[index + 1]?.at);
  return settled.flatMap(({ at, reading }, index) => {
    const before = settled[index - 1];
    const text = before && changeBetween(before.reading, reading);
    return text ? { at, text } : [];
  });
}

/**
 * What the room has just seen. It is made from what the characters felt, so a secret cannot move it.
 * What someone takes is their own affair: a serving is told only when most of the party share it, and is not named.
 */
export function newsOf(party: readonly Character[], timelines: Timelines): News {
  const [rounds, changes] = [new Map<string, News[number]>(), new Map<string, News[number]>()];
  party.forEach(({ id }, place) => {
    const timeline = timelines[id] ?? EMPTY_TIMELINE;
    function join(items: typeof rounds, at: number, text: string): void {
      const key = `${at} ${text}`;
      const item = items.get(key) ?? { at, who: [], text };
      if (!item.who.includes(place)) item.who.push(place);
      items.set(key, item);
    }
    for (const { at } of timeline.had) join(rounds, at, ROUND);
    for (const { at, text } of changesIn(timeline)) join(changes, at, text);
  });
  const shared = [...rounds.values()].filter(({ who }) => who.length > Math.max(1, party.length / 2));
  return [...changes.values(), ...shared].sort((a, b) => b.at - a.at).slice(0, MOST_NEWS);
}
