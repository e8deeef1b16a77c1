import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { TableDraft } from '../../core/tables/draft';
import type { Table } from '../../core/tables/table';
import { IconButton } from '../../ui/Button';

type Props = {
  table: Table;
  draft: TableDraft;
  onChange(draft: TableDraft): void;
  nameOf(index: number): string;
  cell(index: number, column: number): ReactNode;
  tools(index: number): ReactNode;
};

/** A draft as rows and columns. A grid's own columns can be headed anew, and removed. */
export function RowsEditor({
  table,
  draft: { spans, rows },
  onChange,
  nameOf,
  cell,
  tools,
}: Props): ReactElement {
  const { grid, rowNoun } = table;
  const removeColumn = (index: number): void =>
    onChange({
      spans: spans.toSpliced(index, 1),
      rows: rows.map((row) => ({ ...row, cells: row.cells.toSpliced(table.columns.length + index, 1) })),
    });
  return (
    <div className="relative overflow-x-auto pb-1">
      <table className="border-separate border-spacing-0.5 text-left text-sm">
        <thead>
          <tr>
            {table.columns.map(({ key, label }) => (
              <th key={key} scope="col" className="px-1 align-bottom">
                {label}
              </th>
            ))}
            {spans.map((span, index) => (
              <th key={index} scope="col" className="text-center">
                <IconButton
                  icon={Trash2}
                  label={`Remove the column ${span}`}
                  onClick={() => removeColumn(index)}
                />
                <input
                  aria-label={`${grid?.heading}, column ${index + 1}`}
                  value={span}
                  onChange={({ target }) => onChange({ rows, spans: spans.with(index, target.value) })}
                  className="control block w-24 px-1 text-center text-sm"
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={row.id ?? index}>
              {row.cells.map((_, at) => (
                <td key={at}>
                  {at === 0 && !rowNoun ? (
                    <span className="block min-w-40 pr-2">{nameOf(index)}</span>
                  ) : (
                    cell(index, at)
                  )}
                </td>
              ))}
              {rowNoun && <td className="whitespace-nowrap">{tools(index)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
