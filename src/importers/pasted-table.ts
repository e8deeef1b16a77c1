import { type Field, readField, showValue } from '../core/input/fields';
import { LIMITS } from '../core/limits';
import { attempt, refuse } from '../core/refusal';
import { readSpan } from '../core/tables/bands';
import { blankRow, draftOfTable, type TableDraft } from '../core/tables/draft';
import { bandHolding, cutAt } from '../core/tables/grid';
import { rowKey } from '../core/tables/rulebook';
import type { Row, Table } from '../core/tables/table';
import { listed } from '../core/words';
import { type GridSheet, readGridSheet } from './pasted-grid';
import { matchColumns } from './pasted-table-columns';
import { fieldHeaded, isGarbled, readSheet } from './spreadsheet';

export type PastedTable = { draft: TableDraft; notes: string[] };

type DraftRow = TableDraft['rows'][number];

/** The cell in the spelling that the editor would show, if it is valid. */
function tidied(column: Field, cell: string): string {
  const read = attempt(() => readField(column, cell));
  return read.ok ? showValue(column, read.value) : cell;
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

function sheetFor({ columns, grid }: Table, text: string): GridSheet {
  if (grid) return readGridSheet(text);
  const score = (cells: string[]): number => cells.filter((cell) => fieldHeaded(columns, cell)).length;
  return readSheet(
    text,
    score,
    `No header row was found. It should have ${listed(columns.map(({ label }) => label))}.`,
  );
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
  const { columns: fixed, keyColumns = 1 } = table;
  const before = draftOfTable(table, current);
  const sheet = sheetFor(table, text);
  if (sheet.rows.length > LIMITS.tableRows) refuse(`A table can have at most ${LIMITS.tableRows} rows.`);
  const { spans, columns, found, notes } = matchColumns(table, before.spans, sheet);

  const keyOf = (cells: readonly string[]): string => rowKey(cells.slice(0, keyColumns).join(' '));
  const rowLike = (cells: readonly string[]): DraftRow | undefined =>
    before.rows.find((row) => keyOf(row.cells) === keyOf(cells));

  const pasted = sheet.rows.flatMap(({ cells }) => {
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
  // A paste of the whole table sets the order. Otherwise the rows keep their places, and new ones go last.
  const place = ({ id }: DraftRow): number =>
    id === null ? before.rows.length : before.rows.findIndex((row) => row.id === id);
  if (keeps && others.length > 0) draft.rows.sort((a, b) => place(a) - place(b));

  const garbled = pasted.flatMap(({ cells }) => cells.filter(isGarbled)).map((cell) => `“${cell}”`);
  const otherNames = listed(others.map(({ cells }) => cells.slice(0, keyColumns).join(' ')));
  if (garbled.length > 0) notes.push(`Some letters did not come through. Correct ${listed(garbled)}.`);
  if (others.length > 0)
    notes.push(`Not in the paste, and so ${keeps ? 'kept as before' : 'removed'}: ${otherNames}.`);
  if (draft.spans.length > spans.length)
    notes.push('Your bands are split where the kept rows change, so that those rows keep every value.');
  return { draft, notes };
}
