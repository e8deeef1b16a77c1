import type { Field } from '../../core/input/fields';
import { parseJson } from '../../core/input/files';
import { LIMITS } from '../../core/limits';
import { refuse } from '../../core/refusal';
import type { Found } from '../facts';
import { at, isObject, textAt } from '../json';
import { fitted } from './fit';

const XML = /^\s*<(\?xml|!|character|html)/i;
const JSON_TEXT = /^\s*(\{|\[\s*[{\]])/;

/** Where sites and export modules put the character, or a list of them. */
const WRAPPERS = ['build', 'actor', 'actors', 'character', 'characters', 'data'];
const MOST_WRAPPINGS = 3;

/** Goes by what the text is, and not by what its file is called. */
export const isCharacterFile = (text: string): boolean => XML.test(text) || JSON_TEXT.test(text);

const isChummer = (json: unknown): boolean => isObject(at(json, 'characters.character'));
const isPathbuilder = (json: unknown): boolean =>
  isObject(at(json, 'proficiencies')) && isObject(at(json, 'abilities'));
const isBeyond = (json: unknown): boolean =>
  Array.isArray(at(json, 'stats')) && isObject(at(json, 'modifiers'));

/** An old Foundry actor keeps its own values under `data`, which is then no wrapper. */
const isFoundry = (json: unknown): boolean =>
  isObject(at(json, 'system')) || ['abilities', 'saves'].some((key) => isObject(at(json, `data.${key}`)));

function unwrapped(json: unknown, depth = 0): unknown[] {
  if (depth > MOST_WRAPPINGS || [isChummer, isPathbuilder, isBeyond, isFoundry].some((is) => is(json)))
    return [json];
  if (Array.isArray(json) && json.length > 0) return json.flatMap((each) => unwrapped(each, depth + 1));
  const inner = WRAPPERS.map((key) => at(json, key)).find(isObject);
  return inner ? unwrapped(inner, depth + 1) : [json];
}

async function readOne(json: unknown): Promise<Found[]> {
  if (isChummer(json)) return (await import('./chummer/read')).readChummerJson(json);
  if (isPathbuilder(json)) return [(await import('./pathbuilder')).readPathbuilder(json)];
  if (isBeyond(json)) return [(await import('./beyond/read')).readBeyond(json)];
  return [(await import('./foundry/read')).readFoundryActor(json)];
}

function refuseCrowd({ length }: unknown[]): void {
  if (length > LIMITS.characters)
    refuse(`It has ${length} characters, and a party can have at most ${LIMITS.characters}.`);
}

async function readJson(text: string): Promise<Found[]> {
  const json = parseJson(text.trim());
  if (textAt(json, 'format').startsWith('nightcap-'))
    refuse('It is a Nightcap backup or house rules, not a character.');
  if (at(json, 'success') === false)
    refuse(
      'It is an error from the site, with no character in it. On D&D Beyond, make the character public; in Pathbuilder, export again.',
    );
  const characters = unwrapped(json);
  refuseCrowd(characters);
  return (await Promise.all(characters.map(readOne))).flat();
}

/** The substances that the sheet's list of addictions offers. */
const drugNamesIn = (fields: readonly Field[]): string[] =>
  fields
    .flatMap((field) => (field.kind === 'list' ? field.fields : []))
    .flatMap((field) => (field.kind === 'choice' && field.key === 'substance' ? field.options : []))
    .map(({ label }) => label);

/** Each format's reader is fetched when a file of its kind first turns up. */
export async function readCharacterFile(text: string, fields: readonly Field[]): Promise<Found[]> {
  const found = XML.test(text)
    ? (await import('./chummer/read')).readChummerXml(text, drugNamesIn(fields))
    : await readJson(text);
  refuseCrowd(found);
  return found.map((each) => fitted(each, fields));
}
