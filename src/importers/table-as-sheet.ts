import { type Field, showValue } from '../core/input/fields';
import { columnsOf } from '../core/tables/rulebook';
import type { Row, Table } from '../core/tables/table';
import { writeSheet } from './spreadsheet';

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
