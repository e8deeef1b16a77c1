import { at, isOn, listAt, numberAt, textAt, textOf } from '../../json';
import { type Ability, modifierOf } from '../d20';
import { itemsOf, systemOf } from './document';
import { isEquipped, isInvested } from './pf2e-rules';

const BOOST_LEVELS = [1, 5, 10, 15, 20];
const APEX_LEVEL = 17;

/** From here on, it takes two boosts to gain a point. */
const HIGH = 4;

/** A slot with one option has no `selected`. */
function chosen(slot: unknown): string {
  const options = listAt(slot, 'value');
  return options.length === 1 ? textOf(options[0]) : textAt(slot, 'selected');
}

function ancestryChanges(ancestry: unknown): { boosts: unknown[]; flaws: unknown[] } {
  const alternate = at(ancestry, 'alternateAncestryBoosts');
  const { boosts, flaws } = Array.isArray(alternate)
    ? { boosts: alternate, flaws: [] }
    : { boosts: listAt(ancestry, 'boosts').map(chosen), flaws: listAt(ancestry, 'flaws').map(chosen) };
  return {
    boosts: [...boosts, at(ancestry, 'voluntary.boost')],
    flaws: [...flaws, ...listAt(ancestry, 'voluntary.flaws')],
  };
}

/** One apex item counts: the selected one, or else the first. Automatic bonus progression stores its own choice. */
function apexOf(actor: unknown, level: number): string {
  const items = itemsOf(actor)
    .filter((item) => isEquipped(item) && isInvested(item))
    .map((item) => at(systemOf(item), 'apex'))
    .filter(Boolean);
  const automatic = level >= APEX_LEVEL ? textAt(systemOf(actor), 'build.attributes.apex') : '';
  return automatic || textAt(items.find((apex) => isOn(apex, 'selected')) ?? items[0], 'attribute');
}

/** Stored if it was entered by hand, and otherwise counted from boosts and flaws. Undefined if the file has neither. */
export function attributeModifier(actor: unknown, ability: Ability, level: number): number | undefined {
  const system = systemOf(actor);
  const score = numberAt(system, `abilities.${ability}.value`);
  const stored = score ? modifierOf(score) : numberAt(system, `abilities.${ability}.mod`);
  if (stored !== undefined) return stored;

  const [ancestry, background, career] = ['ancestry', 'background', 'class'].map((type) =>
    systemOf(itemsOf(actor, type)[0]),
  );
  if (!ancestry) return undefined;
  const { boosts, flaws } = ancestryChanges(ancestry);
  const levelled = at(system, 'build.attributes.boosts') ?? at(system, 'build.abilities.boosts');
  const count = (list: unknown[]): number => list.filter((each) => each === ability).length;
  const steps =
    count([
      ...boosts,
      ...listAt(background, 'boosts').map(chosen),
      textAt(career, 'keyAbility.selected') ||
        chosen(at(career, 'keyAbility')) ||
        at(system, 'details.keyability.value'),
      ...BOOST_LEVELS.filter((each) => each <= level).flatMap((each) => listAt(levelled, `${each}`)),
    ]) - count(flaws);
  const modifier = steps <= HIGH ? steps : HIGH + Math.floor((steps - HIGH) / 2);
  return apexOf(actor, level) === ability ? Math.max(modifier + 1, HIGH) : modifier;
}
