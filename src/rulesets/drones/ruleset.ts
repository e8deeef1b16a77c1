import { HOUR, NEVER } from '../../core/clock';
import { numberField } from '../../core/input/fields';
import type { MenuItem, Ruleset } from '../../core/ruleset';
import { scaleBands } from '../../core/tables/states';
import { numeral } from '../../core/words';
import { current, type Drones, hangoverLeft, mobilityOf, SHEET_FIELDS, stateOf, stateSchema } from './member';
import { drinkBout, settle, takeRemedy, wearOff } from './rules';
import { dials, felt, insight, reading } from './status';
import { compile, MAX_RATING, SWITCHES, TABLES } from './tables';

/** Table rows never get this id, since theirs have no colon. */
const ANY_BOUT = 'any:bout';

const boutItem = (id: string, name: string, rating: number, detail: string): MenuItem => ({
  id,
  name,
  detail,
  fields: [
    numberField('rating', 'Rating', 1, MAX_RATING, { initial: rating }),
    numberField('target', 'Target', -100, 1000, { optional: true }),
  ],
});

export const ruleset: Ruleset<Drones> = {
  id: 'drones',
  credit: 'The drinking rules of The Drones, by Ian Crowther, Sheila Thomas and Victoria Uren (1995–96).',
  guide: [
    {
      mark: 'published',
      text: 'The GM rates a bout of drinking. The member rolls d10, adds current Vim & Vigour, and compares it with three times the rating. Each full 3 over takes one off the rating, and each full 3 under adds one.',
    },
    {
      mark: 'ruling',
      text: 'Alcohol Tolerance then comes off the result, not the roll. What is left, if anything, is added to the member’s level.',
    },
    {
      mark: 'published',
      text: 'The level comes off both Old Grey Matter and Vim & Vigour, and only Vim & Vigour decides whether a member can still get about. A point wears off each hour, and the hangover that follows is as long as the wearing off was.',
    },
    {
      mark: 'ruling',
      text: 'A later bout does not restart the running hour. Drinking on a hangover puts the rest of it off.',
    },
    {
      mark: 'house',
      text: 'A hangover has no modifier until you give it one. A valet’s pick-me-up halves what is left of it, once.',
    },
  ],
  tables: TABLES,
  switches: SWITCHES,
  stockSheets: {
    lightweight: { greyMatter: 0, vim: -1, tolerance: -2 },
    average: { greyMatter: 0, vim: 0, tolerance: 0 },
    hardened: { greyMatter: 0, vim: 1, tolerance: 2 },
  },
  sample: {
    name: 'Dinner at the club',
    party: [
      { name: 'Buffy', sheet: { greyMatter: 0, vim: 0, tolerance: 2 } },
      {
        name: 'Gussie',
        sheet: { greyMatter: 3, vim: 0, tolerance: -2 },
        notes: 'Believes that it is orange juice.',
      },
      { name: 'Oofy', sheet: { greyMatter: 0, vim: 1, tolerance: 0 } },
      { name: 'Pongo', sheet: { greyMatter: -1, vim: 2, tolerance: 1 } },
      { name: 'Tuppy', sheet: { greyMatter: -2, vim: 1, tolerance: 0 } },
    ],
  },
  stateSchema,
  commands: [{ id: 'remedy', label: 'Pick-me-up', run: takeRemedy }],
  recentMinutes: 12 * HOUR,

  compile,
  sheetFields: () => SHEET_FIELDS,
  menu: ({ bouts }) => [
    ...bouts.map(({ id, name, rating }) => boutItem(id, name, rating, `rating ${rating}`)),
    { ...boutItem(ANY_BOUT, 'Another bout', 3, 'any rating'), generic: true },
  ],
  describe({ bouts }, { substance, options }) {
    const bout = bouts.find(({ id }) => id === substance);
    return bout && bout.rating === options.rating
      ? bout.name
      : `${bout?.name ?? 'A bout'}, rated ${options.rating}`;
  },

  newState: () => ({ level: 0, nextPoint: null, debt: 0, hangoverEnds: null, hadRemedy: false }),
  onDue: wearOff,
  serve: drinkBout,
  settle,

  nextDue: ({ state }) => state.nextPoint ?? state.hangoverEnds ?? NEVER,
  unconscious: (member) => (mobilityOf(member).outCold ? 'out cold' : null),
  isSober: ({ state }) => state.level === 0,
  reading,
  scale: ({ rules }) => ({ label: 'Level', bands: scaleBands(rules.states), negated: true }),
  felt,
  insight,
  dials,
  outcome: (member) => ({
    label: mobilityOf(member).outCold ? 'Out cold' : stateOf(member).name,
    detail: numeral(-member.state.level),
    rank: member.state.level,
  }),
  readout: (member) => ({
    level: member.state.level,
    state: stateOf(member).name,
    greyMatter: current(member, 'greyMatter'),
    vim: current(member, 'vim'),
    hangover: hangoverLeft(member),
  }),
};
