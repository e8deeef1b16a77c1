import { type Field, numberField, optionsOf, type Values } from '../../core/input/fields';
import { refuse } from '../../core/refusal';
import { substanceOf } from './runner';
import { ATTRIBUTES } from './stats';
import { MAX_RATING } from './substances';
import type { Rules } from './tables';

const NEEDED: readonly string[] = ['body', 'willpower', 'logic'];

export const SHEET_FIELDS: readonly Field[] = [
  // Burnout can take Body or Willpower down to 0.
  ...ATTRIBUTES.filter(({ key }) => NEEDED.includes(key)).map(({ key, label, short }) =>
    numberField(key, label, key === 'logic' ? 1 : 0, 30, { aliases: [short] }),
  ),
  numberField('karma', 'Karma', 0, 10_000, { optional: true, initial: 0 }),
  numberField('maxBody', 'Maximum Body', 0, 30, { optional: true, initial: 6 }),
  numberField('maxWillpower', 'Maximum Willpower', 0, 30, { optional: true, initial: 6 }),
  ...ATTRIBUTES.filter(({ key }) => !NEEDED.includes(key)).map(({ key, label, short }) =>
    numberField(key, label, 1, 30, { optional: true, aliases: [short] }),
  ),
];

export const substanceField = ({ substances }: Rules): Field => ({
  kind: 'choice',
  key: 'substance',
  label: 'Substance',
  options: optionsOf([...substances.values()]),
});

export const RATING_FIELD = numberField('rating', 'Rating', 1, MAX_RATING, {
  optional: true,
  hint: 'Only for foci, essence drain and their like',
});

export const addictionFields = (rules: Rules): Field[] => [
  substanceField(rules),
  {
    kind: 'choice',
    key: 'level',
    label: 'Level',
    options: optionsOf(rules.levels),
    initial: rules.levels[0]?.id,
  },
  RATING_FIELD,
];

export const refuseUnrated = (name: string): never =>
  refuse(`${name} needs a rating: the total active Force of foci, or the Magic of a draining critter.`);

export function joiningFields(rules: Rules): Field[] {
  function check(items: Values[]): void {
    for (const { substance, rating } of items) {
      const known = substanceOf(rules, String(substance));
      if (items.filter((item) => item.substance === substance).length > 1)
        refuse(`${known.name} is there twice.`);
      if (known.rating === null && rating === null) refuseUnrated(known.name);
    }
  }
  if (!rules.hasAddiction) return [];
  return [
    {
      kind: 'list',
      key: 'addictions',
      label: 'Starting addictions',
      itemLabel: 'addiction',
      aliases: ['addiction'],
      fields: addictionFields(rules),
      check,
    },
  ];
}
