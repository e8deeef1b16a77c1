import { WEEK } from '../../core/clock';
import type { Action } from '../../core/engine/actions';
import type { CharacterId, Game, Serving } from '../../core/game';
import { type Field, numberField, type Values } from '../../core/input/fields';
import { nightlySleep } from '../habits/downtime';

type Setting = { game: Game; who: CharacterId[]; serving: Serving };

export type QuestionKind = {
  id: string;
  label: string;
  fields: Field[];
  actions(values: Values, setting: Setting): Action[];
};

const LENGTH: Field = { kind: 'duration', key: 'minutes', label: 'For', initial: 13 * WEEK };
const SLEEP: Field = { kind: 'toggle', key: 'sleeps', label: 'Sleeping each night', initial: true };

const downtime = ({ minutes, sleeps }: Values, game: Game): Action[] => [
  ...(sleeps ? nightlySleep(game, []) : []),
  { do: 'advance', minutes: Number(minutes) },
];

export const QUESTIONS: readonly [QuestionKind, ...QuestionKind[]] = [
  {
    id: 'rounds',
    label: 'More rounds',
    fields: [
      numberField('rounds', 'Rounds', 1, 100, { initial: 6 }),
      { kind: 'duration', key: 'gap', label: 'Each followed by', initial: 10 },
    ],
    actions: ({ rounds, gap }, { who, serving }) =>
      Array.from({ length: Number(rounds) }).flatMap((): Action[] => [
        { do: 'serve', who, serving },
        { do: 'advance', minutes: Number(gap) },
      ]),
  },
  {
    id: 'habit',
    label: 'As a habit',
    fields: [{ kind: 'duration', key: 'every', label: 'Every', initial: WEEK }, LENGTH, SLEEP],
    actions: (values, { game, who, serving }) => [
      { do: 'habit', who, routine: { serving }, every: Number(values.every), first: 1 },
      ...downtime(values, game),
    ],
  },
  {
    id: 'wait',
    label: 'As things stand',
    fields: [LENGTH, SLEEP],
    actions: (values, { game }) => downtime(values, game),
  },
];
