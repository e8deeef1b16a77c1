import type { Field, Option } from '../core/input/fields';
import { folded } from '../core/words';

/** Whether a field is B/X's armour class, which counts down from 9. */
export const isDescendingArmour = ({ key }: Field): boolean => key === 'armourClass';

const wordsOf = (text: string): string =>
  ` ${text
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map(folded)
    .filter(Boolean)
    .join(' ')} `;

/** Whether the text has the phrase in whole words, whatever their case. */
export const isWithin = (phrase: string, text: string): boolean => wordsOf(text).includes(wordsOf(phrase));

/** The one option named within the text: Dwarf in "Hill Dwarf", and Half-elf, not Elf, in "Half-Elf (Wood)". */
export function optionWithin(options: readonly Option[], text: string): Option | undefined {
  const words = wordsOf(text);
  const named = options.filter(({ label }) => words.includes(wordsOf(label)));
  const longest = named.filter(
    (option) => !named.some((other) => other !== option && isWithin(option.label, other.label)),
  );
  return longest.length === 1 ? longest[0] : undefined;
}
