import { sameJson } from '../plain';
import { type Draft, type Drafts, draftOf, readDrafts } from './drafts';
import type { Field, Values } from './fields';

/** What the GM has typed over a form's starting drafts. Null lets `fill` set that field again. */
export type Edits = Record<string, Draft | null>;

export type Form = {
  fields: readonly Field[];
  /** The values that follow from the field `changed`, such as a save from a level. */
  fill(values: Values, changed: string): Values;
};

/** The values that follow from the field `changed`. */
export function followingFrom(fields: readonly Field[], values: Values, changed: string): Values {
  return Object.fromEntries(
    fields.flatMap(({ key, follows }) => {
      const value = follows?.keys.includes(changed) ? follows.value(values) : undefined;
      return value === undefined ? [] : [[key, value]];
    }),
  );
}

function filledIn({ fields, fill }: Form, drafts: Drafts): Drafts {
  const { values } = readDrafts(fields, drafts);
  const filled: Values = Object.assign({}, ...fields.map(({ key }) => fill(values, key)));
  return Object.fromEntries(
    fields.filter(({ key }) => key in filled).map((field) => [field.key, draftOf(field, filled[field.key])]),
  );
}

/** The form as it is shown. A field follows the others for as long as nobody has given it a value of their own. */
export function editedDrafts(form: Form, start: Drafts, edits: Edits): Drafts {
  const drafts = { ...start };
  for (const [key, draft] of Object.entries(edits)) drafts[key] = draft ?? '';
  const usual = filledIn(form, start);
  for (const [key, draft] of Object.entries(filledIn(form, drafts))) {
    const follows = key in edits ? edits[key] === null : start[key] === '' || start[key] === usual[key];
    if (follows) drafts[key] = draft;
  }
  return drafts;
}

export function withTyped(form: Form, start: Drafts, edits: Edits, key: string, draft: Draft): Edits {
  const next = { ...edits, [key]: draft };
  const drafts = editedDrafts(form, start, next);
  if (sameJson(draft, start[key]) && !(key in filledIn(form, drafts))) delete next[key];
  for (const follower of Object.keys(form.fill(readDrafts(form.fields, drafts).values, key)))
    if (next[follower] === '') next[follower] = null;
  return next;
}
