import type { Field } from '../core/input/fields';
import { folded } from '../core/words';
import { isWithin } from './matching';
import { fieldHeaded } from './spreadsheet';

const DESCRIBES =
  /class|race|species|ancestry|heritage|lineage|metatype|archetype|profession|^(role|job|feats?|features|traits|specials?|abilities|qualities)$/;

/** What a people's name settles. The maximums are those of Shadowrun's metatypes. */
const PEOPLES: [words: string[], facts: Record<string, string>][] = [
  [['dwarf', 'duergar', 'stout'], { 'Resilient to poison': 'yes' }],
  [['dwarf'], { 'Maximum Body': '8', 'Maximum Willpower': '7' }],
  [['ork', 'orc'], { 'Maximum Body': '9' }],
  [['troll'], { 'Maximum Body': '10' }],
];

/** What a cell such as a class or a race says of other fields: "Bard 3" ticks Bard, and gives a level. */
export function impliedBy(heading: string, cell: string, fields: readonly Field[]): [Field, string][] {
  if (!DESCRIBES.test(folded(heading))) return [];
  const names = (words: readonly string[]): boolean => words.some((word) => isWithin(word, cell));
  const [, level] = (/^class/i.test(heading) && /^[^\d\p{L}]*\p{L}\D*(\d+)\)?$/u.exec(cell)) || [];
  const said: [string, string][] = [
    ...fields
      .filter(({ kind, label, aliases = [] }) => kind === 'toggle' && names([label, ...aliases]))
      .map(({ label }): [string, string] => [label, 'yes']),
    ...PEOPLES.flatMap(([words, facts]) => (names(words) ? Object.entries(facts) : [])),
    ...(level ? Object.entries({ Level: level }) : []),
  ];
  return said.flatMap(([label, text]): [Field, string][] => {
    const field = fieldHeaded(fields, label);
    return field ? [[field, text]] : [];
  });
}
