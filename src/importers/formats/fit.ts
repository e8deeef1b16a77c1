import type { Field } from '../../core/input/fields';
import { folded } from '../../core/words';
import type { Found, Remark } from '../facts';
import { isDescendingArmour } from '../matching';

/** What a GM's own sheet may call the facts that the readers give. */
const OTHER_NAMES: Record<string, string[]> = {
  Strength: ['Str'],
  Dexterity: ['Dex'],
  Constitution: ['Con'],
  Intelligence: ['Int'],
  Wisdom: ['Wis'],
  Charisma: ['Cha'],
  Body: ['Bod'],
  Willpower: ['Wil'],
  Logic: ['Log'],
  Race: ['Ancestry', 'Species', 'Metatype'],
  Fortitude: ['Fort', 'Fortitude save', 'Fort save'],
  'Constitution save': ['Con save'],
  'Save vs. poison': ['Poison save'],
  'Armour class': ['Armor class', 'AC'],
  AC: ['Armour class', 'Armor class'],
};

/** Fits what a file says to one sheet, by the names of its fields. */
export function fitted(found: Found, fields: readonly Field[]): Found {
  const has = (name: string): boolean => fields.some(({ label }) => folded(label) === folded(name));
  // Readers call an ascending armour class "AC" and a descending one "Armour class". Neither stands for the other.
  const misfit = fields.some(isDescendingArmour) ? 'AC' : has('Fortitude') ? 'Armour class' : '';
  const renamed = (heading: string): string =>
    [heading, ...(OTHER_NAMES[heading] ?? [])].find(has) ?? heading;
  const rekeyed = <T>(record: Record<string, T> = {}): Record<string, T> =>
    Object.fromEntries(
      Object.entries(record).flatMap(([heading, value]) =>
        heading === misfit ? [] : [[renamed(heading), value]],
      ),
    );
  const readdressed = (remarks: Remark[] = []): Remark[] =>
    remarks
      .filter(({ about }) => !about.includes(misfit))
      .map(({ about, text }) => ({ about: about.map(renamed), text }));
  const dropped: Remark[] =
    misfit in found.facts
      ? [{ about: [], text: `Armour class ${found.facts[misfit]}, which is on another game’s scale` }]
      : [];
  return {
    ...found,
    facts: rekeyed(found.facts),
    parts: rekeyed(found.parts),
    remarks: readdressed(found.remarks),
    leftOut: [...readdressed(found.leftOut), ...dropped],
    asked: found.asked?.map(renamed),
  };
}
