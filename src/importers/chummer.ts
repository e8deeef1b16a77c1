import { refuse } from '../core/refusal';
import { type Found, factsFrom } from './facts';

const ATTRIBUTES = {
  BOD: 'Body',
  AGI: 'Agility',
  REA: 'Reaction',
  STR: 'Strength',
  WIL: 'Willpower',
  LOG: 'Logic',
  INT: 'Intuition',
  CHA: 'Charisma',
};

/** Direct children only: gear, contacts and spirits have a `name` and `attributes` of their own. */
const childrenOf = (parent: Element | undefined, tag: string): Element[] =>
  [...(parent?.children ?? [])].filter(({ tagName }) => tagName === tag);

const textOf = (parent: Element | undefined, tag: string): string =>
  childrenOf(parent, tag)[0]?.textContent?.trim() ?? '';

export function readChummer(text: string): Found {
  const document = new DOMParser().parseFromString(text.trimStart(), 'application/xml');
  if (document.querySelector('parsererror')) refuse('Its XML is cut short or garbled.');
  const character = document.documentElement;
  const attributes = childrenOf(childrenOf(character, 'attributes')[0], 'attribute');
  if (character.tagName !== 'character' || attributes.length === 0)
    refuse('It is XML, but not a Chummer5a character.');

  // A shapeshifter lists each attribute twice; the first is the everyday form's.
  const attribute = (code: string, tag: string): string =>
    textOf(
      attributes.find((each) => textOf(each, 'name') === code),
      tag,
    );
  const addictions = childrenOf(childrenOf(character, 'qualities')[0], 'quality').flatMap((quality) => {
    const [, level] = /^Addiction\s*\((.+)\)$/i.exec(textOf(quality, 'name')) ?? [];
    return level ? [factsFrom({ Substance: textOf(quality, 'extra'), Level: level })] : [];
  });
  const facts = factsFrom({
    Name: textOf(character, 'alias') || textOf(character, 'name'),
    ...Object.fromEntries(
      Object.entries(ATTRIBUTES).map(([code, name]) => [name, attribute(code, 'totalvalue')]),
    ),
    'Maximum Body': attribute('BOD', 'metatypemax'),
    'Maximum Willpower': attribute('WIL', 'metatypemax'),
    Karma: textOf(character, 'karma'),
    Race: textOf(character, 'metatype'),
    Weight: textOf(character, 'weight'),
    Addictions: addictions,
  });
  return { facts, notes: [] };
}
