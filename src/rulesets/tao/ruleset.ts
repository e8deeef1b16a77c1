import { HOUR, NEVER } from '../../core/clock';
import { numberField } from '../../core/input/fields';
import { LIMITS } from '../../core/limits';
import type { Ruleset } from '../../core/ruleset';
import {
  comingDepth,
  deepest,
  feltDepth,
  nameAt,
  saveTarget,
  sheetFields,
  stateSchema,
  type Tao,
} from './drinker';
import { NOTHING } from './part-drinks';
import { drink, drinkOf, passTime, settle } from './rules';
import { dials, felt, insight } from './status';
import { compile, OUNCE_DECIMALS, SOBER, SWITCHES, TABLES } from './tables';

const mostOunces = (perDrink: number): number =>
  Number((perDrink * LIMITS.drinksInServing).toFixed(OUNCE_DECIMALS));

export const ruleset: Ruleset<Tao> = {
  id: 'tao',
  credit: '“Intoxicants”, by Alexis Smolensk, The Tao of D&D (2 March 2016).',
  guide: [
    {
      mark: 'published',
      text: 'Every whole drink calls for a d20 save, with a target set by race and weight and adjusted by Constitution. One failure leads to Flushed, two to Tight and three to Smashed.',
    },
    {
      mark: 'published',
      text: 'A failure is not felt at once: the state takes hold d6 × 10 minutes later, and sweeps away any lesser state still on its way.',
    },
    {
      mark: 'ruling',
      text: 'Part-drinks add up exactly, across beverages, and lapse two hours after the last sip. A failure with the deepest state already felt only restarts the wait to sober up.',
    },
    {
      mark: 'house',
      text: 'A character sobers by one state every 90 minutes, asleep or awake. The wait does not run while anything is on its way.',
    },
  ],
  tables: TABLES,
  switches: SWITCHES,
  stockSheets: {
    lightweight: { race: 'human', weight: 115, con: 8 },
    average: { race: 'human', weight: 160, con: 10 },
    hardened: { race: 'human', weight: 220, con: 16 },
  },
  sample: {
    name: 'The drinking contest',
    party: [
      { name: 'Borin', sheet: { race: 'dwarf', weight: 155, con: 14, int: 10, wis: 12, dex: 9, cha: 8 } },
      {
        name: 'Mira',
        sheet: { race: 'half-elf', weight: 120, con: 10, int: 13, wis: 10, dex: 15, cha: 17, bard: true },
      },
      { name: 'Osric', sheet: { race: 'human', weight: 190, con: 15, int: 9, wis: 14, dex: 11, cha: 12 } },
      {
        name: 'Pip',
        sheet: { race: 'halfling', weight: 60, con: 13, int: 12, wis: 9, dex: 17, cha: 13 },
        notes: 'Has bet the party’s mule on Borin.',
      },
      { name: 'Sylvane', sheet: { race: 'elf', weight: 105, con: 8, int: 17, wis: 13, dex: 16, cha: 11 } },
      { name: 'Urza', sheet: { race: 'half-orc', weight: 230, con: 17, int: 8, wis: 10, dex: 12, cha: 7 } },
    ],
  },
  stateSchema,
  commands: [],
  recentMinutes: 12 * HOUR,

  compile,
  sheetFields,
  menu: ({ drinks }) =>
    drinks.map(({ id, name, ounces }) => ({
      id,
      name,
      detail: `a save per ${ounces} oz`,
      fields: [
        numberField('ounces', 'Ounces', 0.01, mostOunces(ounces), {
          initial: ounces,
          decimals: OUNCE_DECIMALS,
        }),
      ],
    })),
  describe: (rules, serving) => `${drinkOf(rules, serving).name}, ${serving.options.ounces} oz`,

  newState: () => ({ felt: null, onsets: [], sobersAt: null, inHand: NOTHING, lapsesAt: null }),
  onDue: passTime,
  serve: drink,
  settle,

  nextDue: ({ state }) =>
    Math.min(state.sobersAt ?? NEVER, state.lapsesAt ?? NEVER, ...state.onsets.map(({ at }) => at)),
  isSober: (drinker) => deepest(drinker) === 0,
  rowsInUse: ({ sheet, state }) => [
    ['saves', sheet.race],
    ...[state.felt ?? '', ...state.onsets.map((onset) => onset.state)].map((id): [string, string] => [
      'states',
      id,
    ]),
  ],
  reading(drinker) {
    const depth = feltDepth(drinker);
    return { state: nameAt(drinker.rules, depth), level: depth, band: depth, conditions: [] };
  },
  scale: ({ rules }) => ({
    label: 'State',
    bands: [{ name: SOBER }, ...rules.states].map(({ name }, from) => ({ name, from })),
  }),
  felt,
  insight,
  dials,
  outcome: (drinker) => ({ label: nameAt(drinker.rules, deepest(drinker)), rank: deepest(drinker) }),
  readout: (drinker) => ({
    state: nameAt(drinker.rules, feltDepth(drinker)),
    onItsWay: comingDepth(drinker) > 0 ? nameAt(drinker.rules, comingDepth(drinker)) : null,
    saveTarget: saveTarget(drinker).target,
  }),
};
