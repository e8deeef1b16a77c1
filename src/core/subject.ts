import { type Dial, timerDial } from './dials';
import type { Reading } from './events';
import { type Character, isSecret, type Scene, type Serving } from './game';
import { type Field, readFields } from './input/fields';
import { memoised } from './plain';
import { refuse } from './refusal';
import type { MenuItem, Ruleset, Subject } from './ruleset';
import type { Rulebook } from './tables/table';

const compilerFor = memoised((ruleset: Ruleset) => memoised((book: Rulebook) => ruleset.compile(book)));

export const rulesOf = (ruleset: Ruleset, book: Rulebook): unknown => compilerFor(ruleset)(book);

export function subjectOf(ruleset: Ruleset, game: Scene, { sheet, state, sleep }: Character): Subject {
  const rules = rulesOf(ruleset, game.book);
  return { sheet, state, sleep, rules, now: game.now, isSecret: (secret) => isSecret(game.secrets, secret) };
}

/** Why the character cannot be served, or null if they can. Sleep is no bar to a `serving` that wakes a sleeper. */
export const indisposition = (ruleset: Ruleset, subject: Subject, serving?: Serving): string | null =>
  ruleset.unconscious?.(subject) ??
  (subject.sleep && !(serving && ruleset.wakesSleeper?.(serving)) ? 'asleep' : null);

export function readingOf(ruleset: Ruleset, subject: Subject): Reading {
  const reading = ruleset.reading(subject);
  if (subject.sleep) reading.conditions.push({ name: 'Asleep' });
  return reading;
}

export function dialsOf(ruleset: Ruleset, subject: Subject): Dial[] {
  const { sleep, now } = subject;
  const wakes = sleep && !ruleset.timersStopped?.(subject) ? timerDial(sleep, 'end', 'Wakes in', now) : [];
  return [...ruleset.dials(subject), ...wakes];
}

/** What to ask about a character who is joining the party. */
export function newcomerFields(ruleset: Ruleset, book: Rulebook): Field[] {
  const rules = rulesOf(ruleset, book);
  return [...ruleset.sheetFields(rules), ...(ruleset.joiningFields?.(rules) ?? [])];
}

export const menuOf = (ruleset: Ruleset, book: Rulebook): readonly MenuItem[] =>
  ruleset.menu(rulesOf(ruleset, book));

export const usualServing = ({ id, fields }: MenuItem): Serving => ({
  substance: id,
  options: Object.fromEntries(fields.map(({ key, initial }) => [key, initial ?? null])),
});

/** Checks a serving against the menu and names it. Options that the menu does not ask for come from offers, and pass. */
export function readServing(
  ruleset: Ruleset,
  book: Rulebook,
  asked: Serving,
): { serving: Serving; name: string } {
  const item = menuOf(ruleset, book).find(({ id }) => id === asked.substance);
  if (!item) refuse(`“${asked.substance}” is not on the menu.`);
  const given = { ...usualServing(item).options, ...asked.options };
  const serving = { substance: item.id, options: { ...given, ...readFields(item.fields, given) } };
  return { serving, name: ruleset.describe(rulesOf(ruleset, book), serving) };
}
