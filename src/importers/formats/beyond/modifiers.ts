import { at, isOn, listAt, numberAt, textAt } from '../../json';

/** D&D Beyond stores no totals, only a list of what changes each. */
export type Modifier = {
  /** Such as "bonus", "set" or "proficiency". */
  type: string;
  /** What it applies to, such as "constitution-score". */
  subType: string;
  value: number | undefined;
  /** The ability that it is about, or whose modifier it adds. */
  statId: number | undefined;
  restriction: string;
  source: string;
};

const modifierFrom = (raw: unknown, source: string): Modifier => ({
  type: textAt(raw, 'type'),
  subType: textAt(raw, 'subType'),
  value: numberAt(raw, 'value', 'fixedValue'),
  statId: numberAt(raw, 'statId'),
  restriction: textAt(raw, 'restriction'),
  source,
});

const grants = (definition: unknown, raw: unknown): boolean =>
  at(definition, 'id') !== undefined && at(definition, 'id') === at(raw, 'componentId');

/** The file lists the modifiers of items that are only carried, too. */
function fromItems(character: unknown): Modifier[] {
  return listAt(character, 'inventory').flatMap((item) => {
    const definition = at(item, 'definition');
    const isInUse =
      !isOn(definition, 'isConsumable') &&
      (isOn(item, 'equipped') || at(definition, 'canEquip') === false) &&
      (isOn(item, 'isAttuned') || !isOn(definition, 'canAttune'));
    if (!isInUse) return [];
    const own = listAt(definition, 'grantedModifiers');
    const raws =
      own.length > 0 ? own : listAt(character, 'modifiers.item').filter((raw) => grants(definition, raw));
    return raws.map((raw) => modifierFrom(raw, textAt(definition, 'name') || 'item'));
  });
}

const featuresOf = (career: unknown): unknown[] => [
  ...listAt(career, 'classFeatures').map((feature) => at(feature, 'definition')),
  ...listAt(career, 'definition.classFeatures'),
  ...listAt(career, 'subclassDefinition.classFeatures'),
];

/** Leaves out features of levels not reached, and the saves of any class but the first. */
function fromClasses(character: unknown): Modifier[] {
  const classes = listAt(character, 'classes');
  const first = classes.find((career) => isOn(career, 'isStartingClass')) ?? classes[0];
  return listAt(character, 'modifiers.class').flatMap((raw) => {
    const career = classes.find((each) => featuresOf(each).some((feature) => grants(feature, raw)));
    const feature = featuresOf(career).find((each) => grants(each, raw));
    const modifier = modifierFrom(raw, textAt(feature, 'name') || 'class');
    if ((numberAt(feature, 'requiredLevel') ?? 0) > (numberAt(career, 'level') ?? 0)) return [];
    const isStartingSave =
      modifier.type === 'proficiency' &&
      modifier.subType === 'constitution-saving-throws' &&
      (feature ? (numberAt(feature, 'requiredLevel') ?? 1) === 1 : at(raw, 'availableToMulticlass') !== true);
    if (!isStartingSave || classes.length < 2) return [modifier];
    const isFromFirst = career
      ? career === first
      : /^(artificer|barbarian|blood hunter|fighter|sorcerer)/i.test(textAt(first, 'definition.name'));
    return isFromFirst ? [modifier] : [];
  });
}

export function modifiersOf(character: unknown): Modifier[] {
  const from = (group: string): Modifier[] =>
    listAt(character, `modifiers.${group}`).map((raw) => {
      const feat = listAt(character, 'feats').find(
        (each) => group === 'feat' && grants(at(each, 'definition'), raw),
      );
      return modifierFrom(raw, textAt(feat, 'definition.name') || group);
    });
  // A background of 2024 raises the scores in place of an older race.
  const backgroundRaisesScores = listAt(character, 'background.definition.grantedFeats').some((feat) =>
    textAt(feat, 'name').includes('Ability Score'),
  );
  return [
    ...from('race').filter(({ subType }) => !(backgroundRaisesScores && subType.endsWith('-score'))),
    ...fromClasses(character),
    ...from('background'),
    ...from('feat'),
    ...fromItems(character),
  ];
}
