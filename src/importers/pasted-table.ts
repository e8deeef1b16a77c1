import { type Field, readField, showValue } from '../core/input/fields';
import { LIMITS } from '../core/limits';
import { attempt, refuse } from '../core/refusal';
import { bandsOf, readSpan } from '../core/tables/bands';
import { blankRow, draftOfTable, type TableDraft } from '../core/tables/draft';
import { bandHolding, cutAt } from '../core/tables/grid';
import { columnsOf, rowKey } from '../core/tables/rulebook';
import type { Row, Table } from '../core/tables/table';
import { listed } from '../core/words';
import { type GridSheet, readGridSheet, spanHeaded } from './pasted-grid';
import { fieldHeaded, isGarbled, readSheet, type SheetRow, writeSheet } from './spreadsheet';

export type PastedTable = { draft: TableDraft; notes: string[] };

type DraftRow = TableDraft['rows'][number];

/** The cell in the spelling that the editor would show, if it is valid. */
function tidied(column: Field, cell: string): string {
  const read = attempt(() => readField(column, cell));
  return read.ok ? showValue(column, read.value) : cell;
}

/**
 * Of several columns for one field, keeps in `found` the one with the most valid cells, or else the first.
 * Gives what to say of each other one, by its place.
 */
function withoutRepeats(
  found: (Field | undefined)[],
  headings: readonly string[],
  rows: readonly SheetRow[],
): Map<number, string> {
  const dropped = new Map<number, string>();
  for (const field of new Set(found)) {
    const places = found.flatMap((each, at) => (each === field ? [at] : []));
    if (!field || places.length < 2) continue;
    const valid = (at: number): number =>
      rows.filter(({ cells }) => cells[at] && attempt(() => readField(field, cells[at])).ok).length;
    const [kept = 0, ...others] = places.sort((a, b) => valid(b) - valid(a));
    for (const at of others) {
      found[at] = undefined;
      dropped.set(
        at,
        `Two columns are both ${field.label}. Column ${kept + 1} is used, and column ${at + 1}, “${headings[at]}”, is left out.`,
      );
    }
  }
  return dropped;
}

/**
 * Puts a grid's pasted rows and its `kept` ones under one set of bands. The pasted bands are cut wherever
 * a kept row's value changes, so that every row gives the same value for every weight as it did.
 */
function underSameBands(fixed: number, pasted: TableDraft, kept: TableDraft): TableDraft {
  const starts = kept.spans
    .filter((_, at) => at > 0 && kept.rows.some(({ cells }) => cells[fixed + at] !== cells[fixed + at - 1]))
    .map((span) => readSpan(span).from);
  const bands = pasted.spans.flatMap((span, at) =>
    cutAt(span, starts).map((piece) => ({
      piece,
      inPasted: at,
      inKept: bandHolding(kept.spans, `${Math.max(1, readSpan(piece).from)}`),
    })),
  );
  const spread = ({ rows }: TableDraft, index: 'inPasted' | 'inKept'): DraftRow[] =>
    rows.map(({ id, cells }) => ({
      id,
      cells: [...cells.slice(0, fixed), ...bands.map((band) => cells[fixed + band[index]] ?? '')],
    }));
  return {
    spans: bands.map(({ piece }) => piece),
    rows: [...spread(pasted, 'inPasted'), ...spread(kept, 'inKept')],
  };
}

/**
 * Lays pasted rows over a table, for the GM to look at. Columns that the paste lacks keep their values.
 * So do rows, if `keepsOthers` is set.
 */
export function readPastedTable(
  table: Table,
  current: readonly Row[],
  text: string,
  keepsOthers: boolean,
): PastedTable {
  const { columns: fixed, grid, keyColumns = 1 } = table;
  const before = draftOfTable(table, current);
  const score = (cells: string[]): number => cells.filter((cell) => fieldHeaded(fixed, cell)).length;
  const {
    headings,
    rows,
    leftOut = [],
  }: GridSheet = grid
    ? readGridSheet(text)
    : readSheet(
        text,
        score,
        `No header row was found. It should have ${listed(fixed.map(({ label }) => label))}.`,
      );
  if (rows.length > LIMITS.tableRows) refuse(`A table can have at most ${LIMITS.tableRows} rows.`);

  const pastedSpans = grid
    ? bandsOf(
        [...new Set(headings.flatMap((heading) => spanHeaded(heading) ?? []))].map((span) => ({ span })),
      ).map(({ span }) => span)
    : [];
  const spans = pastedSpans.every((span) => before.spans.includes(span)) ? before.spans : pastedSpans;
  const columns = [...fixed, ...(grid ? spans.map((key) => ({ ...grid.cell, key, label: key })) : [])];
  const found = headings.map(
    (heading) => fieldHeaded(fixed, heading) ?? columns.find(({ key }) => key === spanHeaded(heading)),
  );
  const isUsed = (index: number): boolean => rows.some(({ cells }) => cells[index]);
  // The names are often under an empty corner, or a heading of the GM's own.
  const firstUsed = found.findIndex((_, index) => isUsed(index));
  if (!found.includes(fixed[0]) && !found[firstUsed]) found[firstUsed] = fixed[0];
  const repeated = withoutRepeats(found, headings, rows);
  const misread =
    grid && headings.find((heading, index) => !found[index] && !repeated.has(index) && /\d/.test(heading));
  if (misread) readSpan(misread);
  const unnamed = fixed.slice(0, keyColumns).find((column) => !found.includes(column));
  if (unnamed) refuse(`There is no ${unnamed.label} column.`);

  const keyOf = (cells: readonly string[]): string => rowKey(cells.slice(0, keyColumns).join(' '));
  const rowLike = (cells: readonly string[]): DraftRow | undefined =>
    before.rows.find((row) => keyOf(row.cells) === keyOf(cells));

  const pasted = rows.flatMap(({ cells }) => {
    const given = columns.map((column) =>
      found.includes(column) ? tidied(column, cells[found.indexOf(column)] ?? '') : undefined,
    );
    const [name = '', ...rest] = given;
    // One row may stand for several known ones: "Gnome, halfling".
    const names = name.split(/[,/&]|\band\b/).map((each) => each.trim());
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
  const keeps = keepsOthers || !table.rowNoun;
  const draft = underSameBands(
    fixed.length,
    { spans, rows: pasted },
    { ...before, rows: keeps ? others : [] },
  );
  const place = ({ id }: DraftRow): number =>
    keeps && others.length > 0
      ? id === null
        ? before.rows.length
        : before.rows.findIndex((row) => row.id === id)
      : 0;
  const ignored = headings
    .filter((heading, index) => !found[index] && !repeated.has(index) && (heading || isUsed(index)))
    .concat(leftOut)
    .map((heading) => `“${heading}”`);
  const garbled = pasted.flatMap(({ cells }) => cells.filter(isGarbled)).map((cell) => `“${cell}”`);
  const otherNames = listed(others.map(({ cells }) => cells.slice(0, keyColumns).join(' ')));
  return {
    draft: { ...draft, rows: draft.rows.toSorted((a, b) => place(a) - place(b)) },
    notes: [
      ...repeated.values(),
      ...(garbled.length > 0 ? [`Some letters did not come through. Correct ${listed(garbled)}.`] : []),
      ...(ignored.length > 0
        ? [`Columns left out, as this table has none like them: ${listed(ignored)}.`]
        : []),
      ...(others.length > 0
        ? [`Not in the paste, and so ${keeps ? 'kept as before' : 'removed'}: ${otherNames}.`]
        : []),
      ...(draft.spans.length > spans.length
        ? ['Your bands are split where the kept rows change, so that those rows keep every value.']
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
