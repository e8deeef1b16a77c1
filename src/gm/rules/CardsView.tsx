import { Fragment, type ReactElement } from 'react';
import { showValue } from '../../core/input/fields';
import { markOf } from '../../core/tables/edits';
import { rowName } from '../../core/tables/rulebook';
import { type Rulebook, rowsOf, type Table } from '../../core/tables/table';
import { isTelling } from './cards';
import { CardGrid } from './FoldingCard';
import { MarkTag } from './MarkTag';
import { useFinder } from './use-finder';

export function CardsView({ table, book }: { table: Table; book: Rulebook }): ReactElement {
  const rows = rowsOf(book, table);
  const [finder, matches] = useFinder(
    rows.map((row) => table.columns.map((column) => showValue(column, row[column.key])).join(' ')),
  );
  return (
    <>
      {finder}
      <CardGrid>
        {rows.map(
          (row, index) =>
            matches(index) && (
              <fieldset
                key={row.id}
                aria-label={rowName(table, row)}
                className="min-w-0 rounded-2xl border bg-raised p-3"
              >
                <h3 className="text-lg">{rowName(table, row)}</h3>
                <dl className="grid grid-cols-[fit-content(45%)_1fr] gap-x-3 text-sm">
                  {table.columns.slice(1).map((column) => {
                    const text = showValue(column, row[column.key]);
                    const mark = markOf(book, table, row.id, column.key);
                    return (
                      isTelling(column, text) && (
                        <Fragment key={column.key}>
                          <dt className="text-muted">{column.label}</dt>
                          <dd className="min-w-0">
                            {text}
                            <MarkTag mark={mark} brief />
                          </dd>
                        </Fragment>
                      )
                    );
                  })}
                </dl>
              </fieldset>
            ),
        )}
      </CardGrid>
    </>
  );
}
