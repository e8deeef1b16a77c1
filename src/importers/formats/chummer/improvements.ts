import { isWithin } from '../../matching';
import { type Part, sumOf } from '../reading';
import { drugsCarried, nameOf } from './runner';
import { all, number, text } from './tree';

/** Chummer's record of one bonus or penalty from a quality, implant, power or drug. */
export type Improvement = {
  type: string;
  /** The attribute's code, for one that changes an attribute. */
  target: string;
  source: string;
  /** Improvements that share this do not stack. */
  unique: string;
  value: number;
  augmented: number;
  maximum: number;
  isCustom: boolean;
  /** From a drug or a sustained spell. */
  isPassing: boolean;
  /** When it applies, if not always. */
  condition: string;
};

/** Those that are switched on. Players enter a drug as a custom improvement, which only its name gives away. */
export function improvementsOf(character: Element, drugNames: readonly string[]): Improvement[] {
  const names = new Map(
    [...character.querySelectorAll('guid')].map((guid) => [guid.textContent, nameOf(guid.parentElement)]),
  );
  const drugs = drugsCarried(character);
  const drugIds = drugs.map((drug) => text(drug, 'guid')).filter(Boolean);
  const drugWords = [...drugNames, ...drugs.map(nameOf), 'drug', 'drugs'].filter(Boolean);
  const [now, never] = /true/i.test(text(character, 'created')) ? ['career', 'create'] : ['create', 'career'];

  return all(character, 'improvements/improvement')
    .filter((node) => !/^(false|0|-\d+)$/i.test(text(node, 'enabled')) && text(node, 'condition') !== never)
    .map((node) => {
      const kind = text(node, 'improvementsource');
      const id = text(node, 'sourcename');
      const isCustom = kind === 'Custom' || /true/i.test(text(node, 'custom'));
      const label = `${text(node, 'customname')} ${text(node, 'customgroup')}`;
      const rating = number(node, 'rating') ?? 1;
      const condition = text(node, 'condition');
      return {
        type: text(node, 'improvementttype'),
        target: text(node, 'improvedname'),
        source: names.get(id) || text(node, 'customname', 'customgroup') || kind.toLowerCase(),
        unique: text(node, 'unique'),
        value: number(node, 'val') ?? 0,
        augmented: (number(node, 'aug') ?? 0) * rating,
        maximum: (number(node, 'max') ?? 0) * rating,
        isCustom,
        isPassing:
          ['Drug', 'Spell'].includes(kind) ||
          drugIds.includes(id) ||
          (isCustom && drugWords.some((words) => isWithin(words, label))),
        condition: condition === now ? '' : condition,
      };
    });
}

type Amount = 'value' | 'augmented' | 'maximum';

/** As in Chummer's ImprovementManager: the best of each unique name counts, and a precedence stands in for all the rest if it is greater. */
function stackedAlike(improvements: Improvement[], amount: Amount): Part[] {
  const partsOf = (unique: string): Part[] =>
    improvements.filter((each) => each.unique === unique).map((each) => [each.source, each[amount]]);
  const best = (unique: string): Part[] =>
    partsOf(unique)
      .sort((a, b) => b[1] - a[1])
      .slice(0, 1);
  const uniques = [...new Set(improvements.map(({ unique }) => unique))].filter(Boolean);
  const plain = partsOf('');
  const leading = uniques.includes('precedence0') ? best('precedence0') : partsOf('precedence1');
  if (leading.length === 0) return [...plain, ...uniques.flatMap(best)];
  const preceding = [...leading, ...partsOf('precedence-1')];
  return sumOf(preceding) > sumOf(plain) ? preceding : plain;
}

/** The terms that count. Custom improvements stack apart from the others. */
export const stacked = (improvements: Improvement[], amount: Amount): Part[] =>
  [false, true]
    .flatMap((isCustom) =>
      stackedAlike(
        improvements.filter((each) => each.isCustom === isCustom),
        amount,
      ),
    )
    .filter(([, value]) => value !== 0);
