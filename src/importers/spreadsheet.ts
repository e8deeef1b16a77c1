import Papa from 'papaparse';
import type { Field } from '../core/input/fields';
import { refuse } from '../core/refusal';
import { folded } from '../core/words';

const MOST_CHARACTERS = 500_000;

/** On a tie the earlier wins, since commas also turn up inside numbers. */
const SEPARATORS = ['\t', ';', ',', '|'];

const FORMULA = /^[=+\-@\t\r]/;

export type SheetRow = { line: number; cells: string[] };
export type Sheet = { headings: string[]; rows: SheetRow[] };

/** A spreadsheet marks a cell as text with an apostrophe, which `writeSheet` uses and some programs copy out. */
const cleaned = (cell: string): string => cell.trim().replace(/^'(?=[=+\-@])/, '');

/**
 * Finds the header among pasted rows, whatever the separator and whatever stands above it.
 * `score` says how much a row looks like the header: 0 for not at all.
 */
export function readSheet(text: string, score: (cells: string[]) => number, noHeader: string): Sheet {
  if (text.length > MOST_CHARACTERS)
    refuse(`That is too much text: the limit is ${MOST_CHARACTERS.toLocaleString('en')} characters.`);
  if (text.includes('\uFFFD'))
    refuse('Some letters did not come through. Save the file as UTF-8, or paste the rows.');
  // Rows copied out of a chat come inside a code fence.
  const lines = text.replace(/\r\n?/g, '\n').replace(/^```.*$/gm, '');
  const readings = SEPARATORS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: '\n' });
    const rows = data
      .map((cells, index) => ({ line: index + 1, cells: cells.map(cleaned) }))
      .filter(({ cells }) => cells.some((cell) => !/^[-:\s]*$/.test(cell)));
    const scores = rows.slice(0, 30).map(({ cells }) => score(cells));
    const best = Math.max(0, ...scores);
    return { rows: rows.slice(scores.indexOf(best)), best, errors };
  });
  const [{ rows: [header, ...rows] = [], best = 0, errors = [] } = {}] = readings.sort(
    (a, b) => b.best - a.best,
  );
  if (!header || best === 0) refuse(noHeader);
  if (errors[0])
    refuse(
      `Line ${(errors[0].row ?? 0) + 1} has a quotation mark that is not closed, or is in the middle of a cell.`,
    );

  const width = header.cells.length;
  const tooWide = rows.find(({ cells }) => cells.slice(width).some(Boolean));
  if (tooWide)
    refuse(
      `Line ${tooWide.line} has more cells than the header. If a cell holds the separator, such as a decimal comma, put it in quotes.`,
    );
  // Sheets pasted one after another repeat their header.
  const body = rows.filter(({ cells }) => folded(cells.join()) !== folded(header.cells.join()));
  if (/^totals?:?$/i.test(body.at(-1)?.cells.find(Boolean) ?? '')) body.pop();
  return body.length > 0
    ? { headings: header.cells, rows: body }
    : refuse('There are no rows under the header.');
}

export const fieldHeaded = (fields: readonly Field[], heading: string): Field | undefined =>
  fields.find(
    ({ key, label, aliases = [] }) =>
      heading !== '' && [label, key, ...aliases].some((name) => folded(name) === folded(heading)),
  );

export function refuseRepeats(columns: readonly (Field | undefined)[]): void {
  const twice = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (twice) refuse(`Two columns are both ${twice.label}. Remove one.`);
}

/** Tab-separated, for the clipboard. Text that a spreadsheet would run as a formula is marked as text. */
export const writeSheet = (rows: (string | number)[][]): string =>
  Papa.unparse(rows, { delimiter: '\t', newline: '\n', escapeFormulae: FORMULA });
