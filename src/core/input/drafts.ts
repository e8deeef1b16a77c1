import { attempt } from '../refusal';
import { type Field, readField, showValue, type Value, type Values } from './fields';

/** A field as it stands in a form: what was typed, valid or not. */
export type Draft = string | boolean | Drafts[];
export type Drafts = { [key: string]: Draft };

export function draftOf(field: Field, value: Value | undefined = field.initial): Draft {
  if (field.kind === 'toggle') return value === true;
  if (field.kind === 'list')
    return Array.isArray(value) ? value.map((item) => draftsOf(field.fields, item)) : [];
  return field.kind === 'choice' ? String(value ?? '') : showValue(field, value);
}

export const draftsOf = (fields: readonly Field[], values: Values = {}): Drafts =>
  Object.fromEntries(fields.map((field) => [field.key, draftOf(field, values[field.key])]));

/** The values that are valid, and what is wrong with the rest. */
export function readDrafts(
  fields: readonly Field[],
  drafts: Drafts,
): { values: Values; problems: Record<string, string> } {
  const values: Values = {};
  const problems: Record<string, string> = {};
  for (const field of fields) {
    const read = attempt(() => readField(field, drafts[field.key]));
    if (read.ok) values[field.key] = read.value;
    else problems[field.key] = read.problem;
  }
  return { values, problems };
}
