import { DAY, HOUR, type Minute, nextTimeOfDay, WEEK } from '../../core/clock';
import type { Action } from '../../core/engine/actions';
import type { Character, CharacterId, Game } from '../../core/game';
import type { Drafts } from '../../core/input/drafts';
import { type Field, optionsOf, type Values } from '../../core/input/fields';
import type { MenuItem } from '../../core/ruleset';

/** Menu items' ids have no capitals, so this cannot clash with one. */
const SLEEP = 'Sleep';
const NIGHT = 8 * HOUR;

const PACES = [
  { id: String(DAY), label: 'Daily' },
  { id: String(WEEK), label: 'Weekly' },
  { id: 'other', label: 'Every so often' },
];

/** The fields for one character's new habit. They grow as the GM answers. */
export function habitFields(menu: readonly MenuItem[], { habit, pace }: Drafts): Field[] {
  const choice: Field = {
    kind: 'choice',
    key: 'habit',
    label: 'New habit',
    optional: true,
    options: [...optionsOf(menu), { id: SLEEP, label: SLEEP }],
  };
  if (!habit) return [choice];
  const schedule: Field[] = [
    { kind: 'duration', key: 'every', label: 'Every', initial: 3 * DAY },
    { kind: 'duration', key: 'first', label: 'First in', optional: true },
  ];
  const sleep: Field = { kind: 'duration', key: 'sleep', label: 'For', initial: NIGHT };
  return [
    choice,
    { kind: 'choice', key: 'pace', label: 'How often', options: PACES, initial: String(DAY) },
    ...(pace === 'other' ? schedule : []),
    ...(habit === SLEEP ? [sleep] : (menu.find(({ id }) => id === habit)?.fields ?? [])),
  ];
}

const untilMidnight = (now: Minute): number => nextTimeOfDay(now, 0) - now;

/** Unless told otherwise, a serving starts in the next minute and a sleep at midnight. */
export function habitAction(
  who: CharacterId,
  values: Values,
  menu: readonly MenuItem[],
  now: Minute,
): Action[] {
  const { habit, pace, every, first, sleep, ...options } = values;
  if (!habit) return [];
  const isSleep = habit === SLEEP;
  return [
    {
      do: 'habit',
      who: [who],
      routine: isSleep ? { sleep: Number(sleep) } : { serving: { substance: String(habit), options } },
      every: Number(every ?? pace),
      first: Number(first ?? (isSleep ? untilMidnight(now) : 1)),
      secret: menu.find(({ id }) => id === habit)?.secret,
    },
  ];
}

export const withoutSleep = (party: readonly Character[]): CharacterId[] =>
  party.filter(({ habits }) => !habits.some(({ routine }) => 'sleep' in routine)).map(({ id }) => id);

/** Eight hours from midnight, for those who have no sleep habit and are not being given one. */
export function nightlySleep({ party, now }: Game, beside: readonly Action[]): Action[] {
  const given = beside.flatMap((action) =>
    action.do === 'habit' && 'sleep' in action.routine ? action.who : [],
  );
  const who = withoutSleep(party).filter((id) => !given.includes(id));
  return who.length > 0
    ? [{ do: 'habit', who, routine: { sleep: NIGHT }, every: DAY, first: untilMidnight(now) }]
    : [];
}
