import * as v from 'valibot';
import { type Field, numberField, type Values } from '../../core/input/fields';
import { sum } from '../../core/plain';
import type { Subject } from '../../core/ruleset';
import { count, secretId, timer } from '../../core/schema';
import type { Modifier } from '../../core/status';
import { bandFor } from '../../core/tables/bands';
import { classNames } from './classes';
import type { Rules, STATS } from './tables';

type Sheet = {
  class: string | null;
  level: number | null;
  con: number;
  poisonSave: number;
  armourClass: number | null;
  movement: number | null;
};

export const sheetFields = ({ classes }: Rules): Field[] => [
  {
    kind: 'choice',
    key: 'class',
    label: 'Class',
    optional: true,
    options: classNames(classes).map((name) => ({ id: name, label: name })),
  },
  numberField('level', 'Level', 0, 36, { optional: true, aliases: ['lvl'] }),
  numberField('con', 'Constitution', 1, 30),
  numberField('poisonSave', 'Save vs. poison', 1, 30, {
    hint: 'Filled in from class and level',
    aliases: ['save', 'poison', 'death save'],
  }),
  numberField('armourClass', 'Armour class', -20, 20, {
    optional: true,
    hint: 'Descending',
    aliases: ['ac', 'armor class'],
  }),
  numberField('movement', 'Movement', 0, 1000, {
    optional: true,
    hint: 'Feet a turn',
    aliases: ['move', 'mv'],
  }),
];

export function fillSheet({ classes }: Rules, sheet: Values, changed: string): Values {
  if (changed !== 'class' && changed !== 'level') return {};
  const level = Number(sheet.level ?? 1);
  const bands = classes.filter(({ name }) => name === sheet.class);
  // Past the end of a class's table, its last save stands.
  const band = bands.findLast(({ from }) => from <= level) ?? bands[0];
  return band ? { poisonSave: band.save } : {};
}

export const stateSchema = v.object({
  score: count,
  /** Units earned toward the next point, as of `progressAt`. */
  progress: count,
  progressAt: timer,
  nextSave: timer,
  comesRound: timer,
  exhausted: v.boolean(),
  nextDawn: timer,
  /** Was asleep at dawn, and so has the check on waking. */
  checkOnWaking: v.boolean(),
  lastFullNight: timer,
  effects: v.array(v.object({ substance: v.string(), ends: count, secret: secretId })),
});

export type Bx = { sheet: Sheet; state: v.InferOutput<typeof stateSchema>; rules: Rules };
export type Adventurer = Subject<Bx>;
export type BxStat = (typeof STATS)[number];

export const excessOf = ({ sheet, state }: Adventurer): number => Math.max(0, state.score - sheet.con);

export const stateOf = (adventurer: Adventurer): Rules['states'][number] =>
  bandFor(adventurer.rules.states, excessOf(adventurer));

export const substanceName = ({ substances }: Rules, id: string): string =>
  substances.find((each) => each.id === id)?.name ?? id;

export function modifiersTo(adventurer: Adventurer, stat: BxStat): Modifier[] {
  const { rules, state } = adventurer;
  const band = stateOf(adventurer);
  const ofState: Partial<Record<BxStat, number>> = { 'To hit': band.toHit, 'Armour class': band.armour };
  const ofExhaustion: Partial<Record<BxStat, number>> = {
    'To hit': rules.exhaustedToHit,
    Saves: rules.exhaustedSaves,
    'Armour class': rules.exhaustedArmour,
  };
  const ofDrugs = state.effects.flatMap(({ substance, secret }) => {
    const { name = substance, effects = [] } = rules.substances.find(({ id }) => id === substance) ?? {};
    return effects
      .filter((effect) => effect.stat === stat)
      .map(({ amount }) => ({ cause: name, amount, secret }));
  });
  return [
    { cause: band.name, amount: ofState[stat] ?? 0 },
    { cause: 'Exhausted', amount: state.exhausted ? (ofExhaustion[stat] ?? 0) : 0 },
    ...ofDrugs,
  ].filter(({ amount }) => amount !== 0);
}

export const totalOf = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ amount }) => amount));
