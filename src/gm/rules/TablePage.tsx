import { ClipboardPaste, Pencil, RotateCcw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { sameJson } from '../../core/plain';
import { draftOfTable } from '../../core/tables/draft';
import { withReset } from '../../core/tables/edits';
import { rowsOf, type Table } from '../../core/tables/table';
import { type PastedTable, tableAsSheet } from '../../importers/pasted-table';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { useMoves, useScene } from '../app/contexts';
import { MarkLegend } from './MarkTag';
import { TableEditor } from './TableEditor';
import { TablePaste } from './TablePaste';
import { TableView } from './TableView';

const WIDE = 10;

export function TablePage({ table, isShown }: { table: Table; isShown: boolean }): ReactElement {
  const { book } = useScene();
  const moves = useMoves();
  const [mode, setMode] = useState<'viewing' | 'pasting' | PastedTable>('viewing');
  const rows = rowsOf(book, table);
  const view = (): void => setMode('viewing');

  return (
    <section aria-label={table.title} hidden={!isShown} className="flex flex-col gap-3">
      <p className="text-sm">{table.about}</p>
      {mode === 'pasting' && <TablePaste table={table} rows={rows} onRead={setMode} onCancel={view} />}
      {typeof mode === 'object' && <TableEditor table={table} {...mode} onDone={view} />}
      {mode === 'viewing' && isShown && (
        <>
          <div className="flex flex-wrap gap-2">
            <Button
              look="primary"
              icon={Pencil}
              onClick={() => setMode({ draft: draftOfTable(table, rows), notes: [] })}
            >
              Edit
            </Button>
            <Button icon={ClipboardPaste} onClick={() => setMode('pasting')}>
              Paste from a spreadsheet
            </Button>
            <CopyButton text={() => tableAsSheet(table, rows)}>Copy for a spreadsheet</CopyButton>
            <Button
              icon={RotateCcw}
              disabled={sameJson(draftOfTable(table, rows), draftOfTable(table, table.rows))}
              onClick={() =>
                moves.act({
                  do: 'rules',
                  label: `Reset the table: ${table.title}`,
                  book: withReset(book, table),
                })
              }
            >
              Reset
            </Button>
          </div>
          {table.columns.length > WIDE && <p className="text-xs text-muted">This table scrolls sideways.</p>}
          <TableView table={table} book={book} />
          <MarkLegend />
        </>
      )}
    </section>
  );
}
