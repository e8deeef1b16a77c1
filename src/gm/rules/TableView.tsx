import type { ReactElement } from 'react';
import { showValue } from '../../core/input/fields';
import { markOf } from '../../core/tables/edits';
import { columnsOf } from '../../core/tables/rulebook';
import { type Rulebook, rowsOf, type Table } from '../../core/tables/table';
import { MarkTag } from './MarkTag';

const LONG_TEXT = 30;

export function TableView({ table, book }: { table: Table; book: Rulebook }): ReactElement {
  const rows = rowsOf(book, table);
  const columns = columnsOf(table, rows);
  return (
    <section
      aria-label={`${table.title}: the table`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
      tabIndex={0}
      className="max-w-full self-start overflow-x-auto rounded-xl border"
    >
      <table className="text-left text-sm">
        <thead className="bg-raised">
          <tr>
            {columns.map(({ key, label }) => (
              <th key={key} scope="col" className="px-3 py-2 whitespace-nowrap">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} className="border-t">
              {columns.map((column, index) => {
                const text = showValue(column, row[column.key]);
                const mark = markOf(book, table, row.id, column.key);
                const Cell = index === 0 ? 'th' : 'td';
                return (
                  <Cell
                    key={column.key}
                    scope={index === 0 ? 'row' : undefined}
                    className={`px-3 py-1.5 ${text.length > LONG_TEXT ? 'min-w-56' : 'whitespace-nowrap'} ${index === 0 ? 'sticky left-0 z-10 bg-surface font-medium' : ''}`}
                  >
                    {text}
                    {(text || mark === 'edited') && <MarkTag mark={mark} brief />}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
