import * as v from 'valibot';
import { type Field, numberField } from '../../core/input/fields';
import { sum } from '../../core/plain';
import type { Subject } from '../../core/ruleset';
import { count, timer } from '../../core/schema';
import type { Modifier } from '../../core/status';
import { bandFor } from '../../core/tables/bands';
import type { Rules } from './tables';

type Sheet = { greyMatter: number; vim: number; tolerance: number };

export const SHEET_FIELDS: readonly Field[] = [
  numberField('greyMatter', 'Old Grey Matter', -10, 10, {
    initial: 0,
    hint: '0 is average',
    aliases: ['grey matter', 'gray matter', 'ogm'],
  }),
  numberField('vim', 'Vim & Vigour', -10, 10, {
    initial: 0,
    hint: '0 is average',
    aliases: ['vim and vigour', 'vim & vigor', 'vim and vigor', 'v&v'],
  }),
  numberField('tolerance', 'Alcohol Tolerance', -5, 5, { initial: 0 }),
];

export const stateSchema = v.object({
  level: count,
  nextPoint: timer,
  /** Minutes of hangover still to come once `level` is back at 0. */
  debt: count,
  hangoverEnds: timer,
  hadRemedy: v.boolean(),
});

export type Drones = { sheet: Sheet; state: v.InferOutput<typeof stateSchema>; rules: Rules };
export type Member = Subject<Drones>;
export type Score = 'greyMatter' | 'vim';

export const stateOf = ({ rules, state }: Member): Rules['states'][number] =>
  bandFor(rules.states, state.level);

export const hangoverLeft = ({ state, now }: Member): number => (state.hangoverEnds ?? now) - now;

export function modifiersTo(member: Member, score: Score): Modifier[] {
  const { rules, state } = member;
  const hangover = score === 'vim' ? rules.hangoverVim : rules.hangoverGreyMatter;
  return [
    { cause: stateOf(member).name, amount: -state.level },
    { cause: 'Hangover', amount: state.hangoverEnds === null ? 0 : hangover },
  ];
}

export const current = (member: Member, score: Score): number =>
  member.sheet[score] + sum(modifiersTo(member, score).map(({ amount }) => amount));

export const mobilityOf = (member: Member): Rules['mobility'][number] =>
  bandFor(member.rules.mobility, current(member, 'vim'));
