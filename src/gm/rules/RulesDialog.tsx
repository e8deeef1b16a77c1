import { type ReactElement, useState } from 'react';
import { Choices } from '../../ui/Choices';
import { Dialog } from '../../ui/Dialog';
import { usePlaces, useRuleset } from '../app/contexts';
import { closePanel } from '../app/screen';
import { Overview } from './Overview';
import { TablePage } from './TablePage';

export function RulesDialog(): ReactElement {
  const { id, tables } = useRuleset();
  const name = usePlaces().catalogue.find((listing) => listing.id === id)?.name;
  const [tableId, setTableId] = useState('');
  const pages = [
    { id: '', label: 'How it works' },
    ...tables.map((table) => ({ id: table.id, label: table.title })),
  ];
  const toolbar = (
    <Choices
      label="Page"
      options={pages}
      value={tableId}
      onChange={setTableId}
      className="px-3 pb-2 whitespace-nowrap max-sm:flex-nowrap max-sm:overflow-x-auto [&>*]:shrink-0"
    />
  );
  return (
    <Dialog title={`Rules: ${name}`} shape="large" toolbar={toolbar} onClose={closePanel}>
      {tableId === '' && <Overview />}
      {/* All are kept mounted, so that a look at another table does not lose an edit in progress. */}
      {tables.map((table) => (
        <TablePage key={table.id} table={table} isShown={table.id === tableId} />
      ))}
    </Dialog>
  );
}
