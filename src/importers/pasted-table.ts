import { type Field, readField, showValue } from '../core/input/fields';
import { LIMITS } from '../core/limits';
import { sameJson } from '../core/plain';
import { attempt, refuse } from '../core/refusal';
import { bandsOf, parseSpan, readSpan, showSpan } from '../core/tables/bands';
import { blankRow, draftOfTable, type TableDraft } from '../core/tables/draft';
import { columnsOf, rowKey } from '../core/tables/rulebook';
import type { Row, Table } from '../core/tables/table';
import { listed } from '../core/words';
import { fieldHeaded, readSheet, refuseRepeats, writeSheet } from './spreadsheet';

export type PastedTable = { draft: TableDraft; notes: string[] };

type DraftRow = TableDraft['rows'][number];

/** A grid's heading, less any unit: "75-99 lb". */
function spanHeaded(heading: string): string | undefined {
  const span =
    parseSpan(heading) ?? parseSpan(heading.replace(/\s*\(?\b(lbs?|pounds)\b\.?\)?|(?<=\d)lbs?/gi, ''));
  return span ? showSpan(span) : undefined;
}

/** Data rows are full of single numbers, which are spans too, so a header is known by its true ranges. */
const rangesIn = (cells: readonly string[]): number =>
  cells.filter((cell) => /[a-z+]/.test(spanHeaded(cell) ?? '')).length;

/** The cell in the spelling that the editor would show, if it is valid. */
function tidied(column: Field, cell: string): string {
  const read = attempt(() => readField(column, cell));
  return read.ok ? showValue(column, read.value) : cell;
}

/**
 * Lays pasted rows over a table, for the GM to look at. Columns that the paste lacks keep their values.
 * So do rows, if `keepsOthers` is set and the paste has not changed a grid's columns.
 */
export function readPastedTable(
  table: Table,
  current: readonly Row[],
  text: string,
  keepsOthers: boolean,
): PastedTable {
  const { columns: fixed, grid, keyColumns = 1 } = table;
  const before = draftOfTable(table, current);
  const expected = grid ? 'ranges such as “75-99” and “250+”' : listed(fixed.map(({ label }) => label));
  const score = (cells: string[]): number =>
    grid ? rangesIn(cells) : cells.filter((cell) => fieldHeaded(fixed, cell)).length;
  const { headings, rows } = readSheet(text, score, `No header row was found. It should have ${expected}.`);
  if (rows.length > LIMITS.tableRows) refuse(`A table can have at most ${LIMITS.tableRows} rows.`);

  const spans = grid
    ? bandsOf(
        [...new Set(headings.flatMap((heading) => spanHeaded(heading) ?? []))].map((span) => ({ span })),
      ).map(({ span }) => span)
    : [];
  const columns = [...fixed, ...(grid ? spans.map((key) => ({ ...grid.cell, key, label: key })) : [])];
  const found = headings.map(
    (heading) => fieldHeaded(fixed, heading) ?? columns.find(({ key }) => key === spanHeaded(heading)),
  );
  const isUsed = (index: number): boolean => rows.some(({ cells }) => cells[index]);
  // The names are often under an empty corner, or a heading of the GM's own.
  const firstUsed = found.findIndex((_, index) => isUsed(index));
  if (!found.includes(fixed[0]) && !found[firstUsed]) found[firstUsed] = fixed[0];
  refuseRepeats(found);
  const misread = grid && headings.find((heading, index) => !found[index] && /\d/.test(heading));
  if (misread) readSpan(misread);
  const unnamed = fixed.slice(0, keyColumns).find((column) => !found.includes(column));
  if (unnamed) refuse(`There is no ${unnamed.label} column.`);

  const keyOf = (cells: readonly string[]): string => rowKey(cells.slice(0, keyColumns).join(' '));
  const rowLike = (cells: readonly string[]): DraftRow | undefined =>
    before.rows.find((row) => keyOf(row.cells) === keyOf(cells));
  const hasSameColumns = sameJson(spans, before.spans);

  const pasted = rows.flatMap(({ cells }) => {
    const given = columns.map((column) =>
      found.includes(column) ? tidied(column, cells[found.indexOf(column)] ?? '') : undefined,
    );
    const [name = '', ...rest] = given;
    // One row may stand for several known ones: "Gnome, halfling".
    const names = name.split(/\s*(?:[,/&]|\band\b)\s*/);
    return (names.length > 1 && names.every((each) => rowLike([each])) ? names : [name]).map(
      (each): DraftRow => {
        const known = rowLike([each, ...rest.map((cell) => cell ?? '')]);
        const fallback = (known ?? blankRow(table, before)).cells;
        return {
          id: known?.id ?? null,
          cells: [each, ...rest].map((cell, at) =>
            (known && at < keyColumns) || cell === undefined ? (fallback[at] ?? '') : cell,
          ),
        };
      },
    );
  });

  const others = before.rows.filter(({ id }) => !pasted.some((row) => row.id === id));
  const keeps = (keepsOthers || !table.rowNoun) && hasSameColumns;
  const place = ({ id }: DraftRow): number =>
    keeps && others.length > 0
      ? id === null
        ? before.rows.length
        : before.rows.findIndex((row) => row.id === id)
      : 0;
  const ignored = headings
    .filter((heading, index) => !found[index] && (heading || isUsed(index)))
    .map((heading) => `“${heading}”`);
  const otherNames = listed(others.map(({ cells }) => cells.slice(0, keyColumns).join(' ')));
  return {
    draft: { spans, rows: [...pasted, ...(keeps ? others : [])].sort((a, b) => place(a) - place(b)) },
    notes: [
      ...(ignored.length > 0
        ? [`Columns left out, as this table has none like them: ${listed(ignored)}.`]
        : []),
      ...(others.length > 0
        ? [`Not in the paste, and so ${keeps ? 'kept as before' : 'removed'}: ${otherNames}.`]
        : []),
    ],
  };
}

export function tableAsSheet(table: Table, rows: readonly Row[]): string {
  const columns = columnsOf(table, rows);
  const cell = (row: Row, column: Field): string | number => {
    const value = row[column.key];
    return column.kind === 'number' && typeof value === 'number' ? value : showValue(column, value);
  };
  return writeSheet([
    columns.map(({ label }) => label),
    ...rows.map((row) => columns.map((column) => cell(row, column))),
  ]);
}
