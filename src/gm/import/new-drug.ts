import * as v from 'valibot';
import { mostAt } from '../../core/design/most';
import { substanceSchema } from '../../core/design/schema';
import { attempt } from '../../core/refusal';
import { designOf, type Ruleset } from '../../core/rules/ruleset';
import { draftOfTable, rowsOfDraft } from '../../core/tables/draft';
import { withEdit } from '../../core/tables/edits';
import { type Rulebook, rowsOf, type Table } from '../../core/tables/table';
import { capitalised, folded } from '../../core/words';

const MOST_LETTERS = mostAt(['substances', 0, 'name']);

/** Middling figures of our own, until the GM gives the drug's. */
const FIGURES = { rating: '6', threshold: '2', type: 'both' };
const TARGET = '15';

/** The rules with the drug in them, and the figures that it was given, in words. */
type Added = { book: Rulebook; figures: string };

const CLOCK_FIGURES = `rating ${FIGURES.rating} and threshold ${FIGURES.threshold}`;

function inTable(book: Rulebook, table: Table, name: string): Added | null {
  const given: Record<string, string> = { ...FIGURES, name };
  const draft = draftOfTable(table, rowsOf(book, table));
  const row = { id: null, cells: table.columns.map(({ key }) => given[key] ?? '') };
  const rows = attempt(() => rowsOfDraft(table, { ...draft, rows: [...draft.rows, row] }));
  return rows.ok ? { book: withEdit(book, table, rows.value), figures: CLOCK_FIGURES } : null;
}

function inDesign(ruleset: Ruleset, book: Rulebook, name: string): Added | null {
  const design = designOf(ruleset, book);
  const { kind } = design.addiction;
  const slug = folded(name).replace(/[^a-z\d]/gu, (letter) => letter.codePointAt(0)?.toString(36) ?? '');
  const id = `own-${slug.slice(0, MOST_LETTERS)}`;
  if (
    kind === 'none' ||
    design.substances.some((each) => each.id === id || folded(each.name) === folded(name))
  )
    return null;
  const drug = v.parse(substanceSchema, {
    id,
    name,
    kind: 'drug',
    stages: [{ lasts: '1 hour' }],
    addictive: { rating: Number(FIGURES.rating), threshold: Number(FIGURES.threshold), target: TARGET },
  });
  return {
    book: { ...book, design: { ...design, substances: [...design.substances, drug] } },
    figures: kind === 'clock' ? CLOCK_FIGURES : `a save of ${TARGET} against addiction`,
  };
}

/** Adds an addictive drug with no effects. Null where the name is taken, or the list of what is addictive is fixed. */
export function withDrug(ruleset: Ruleset, book: Rulebook, called: string): Added | null {
  const name = capitalised(called.trim());
  if (name.length > MOST_LETTERS) return null;
  const table = ruleset.tables.find(
    ({ rowNoun, columns }) => rowNoun && columns.some(({ key }) => key === 'threshold'),
  );
  return table ? inTable(book, table, name) : inDesign(ruleset, book, name);
}

export const withDrugs = (ruleset: Ruleset, book: Rulebook, names: readonly string[]): Rulebook =>
  names.reduce((before, name) => withDrug(ruleset, before, name)?.book ?? before, book);
