import { plainText } from '../core/input/numbers';
import { attempt, refuse } from '../core/refusal';
import { parseSpan, showSpan } from '../core/tables/bands';
import { LONGEST_HEADING, readSheet, type Sheet } from './spreadsheet';

const NO_HEADER =
  'No header row was found. It should have ranges such as “75-99” and “250+”, or names with the ranges down the side.';

/** A grid's heading, less any unit: "75-99 lb". */
export function spanHeaded(heading: string): string | undefined {
  if (heading.length > LONGEST_HEADING) return;
  const span =
    parseSpan(heading) ?? parseSpan(heading.replace(/\s*\(?\b(lbs?|pounds)\b\.?\)?|(?<=\d)lbs?/gi, ''));
  return span ? showSpan(span) : undefined;
}

/** Data rows are full of single numbers, which are spans too, so a header is known by its true ranges. */
const rangesIn = (cells: readonly string[]): number =>
  cells.filter((cell) => /[a-z+]/.test(spanHeaded(cell) ?? '')).length;

/** How many names follow the corner. A tab or a semicolon inside a cell means that the row was split wrongly. */
const namesIn = (cells: readonly string[]): number =>
  rangesIn(cells) > 0 || cells.some((cell) => /[\t;]/.test(cell))
    ? 0
    : cells.slice(1).filter((cell) => /\p{L}/u.test(cell)).length;

/** A sheet, and the headings of any columns that were dropped from it. */
export type GridSheet = Sheet & { leftOut?: string[] };

const columnsIn = ({ headings, rows }: Sheet): string[][] =>
  headings.map((heading, at) => [heading, ...rows.map(({ cells }) => cells[at] ?? '')]);

const holdsRanges = (column: readonly string[]): boolean => rangesIn(column.slice(1)) > 0;
const hasRangesDown = (sheet: Sheet): boolean => columnsIn(sheet).some(holdsRanges);

function transposed(sheet: Sheet): GridSheet {
  const columns = columnsIn(sheet);
  const bands = columns.find(holdsRanges) ?? [];
  const others = columns.filter((column) => column !== bands && column.some(Boolean));
  // Badly written numbers count, so that they are refused and not dropped as remarks.
  const hasNumbers = (column: string[]): boolean =>
    column.slice(1).some((cell) => /^[+-]?\s*d?\d/i.test(plainText(cell)));
  return {
    headings: bands,
    rows: others.filter(hasNumbers).map((cells, index) => ({ line: index + 2, cells })),
    leftOut: others.filter((column) => !hasNumbers(column)).map(([heading = '']) => heading),
  };
}

function readEitherWay(text: string): GridSheet {
  const across = attempt(() => readSheet(text, namesIn, NO_HEADER));
  const down = attempt(() => readSheet(text, rangesIn, NO_HEADER));
  if (down.ok && rangesIn(down.value.headings) > 1) return down.value;
  if (across.ok && hasRangesDown(across.value)) return transposed(across.value);
  if (!down.ok) refuse(down.problem);
  return hasRangesDown(down.value) ? refuse(across.ok ? NO_HEADER : across.problem) : down.value;
}

/** A pasted grid with its bands as the headings, whichever way round it was written. */
export function readGridSheet(text: string): GridSheet {
  const sheet = readEitherWay(text);
  if (sheet.headings.some((heading) => /(?<![a-z])(kgs?|kilos?|kilograms?)\b/i.test(heading)))
    refuse('The bands are in kilograms. Give them in pounds.');
  return sheet.rows.length > 0 ? sheet : refuse('There are no numbers beside the ranges.');
}
