import type { ReactElement, ReactNode } from 'react';
import { readField } from '../../core/input/fields';
import { attempt } from '../../core/refusal';
import type { TableDraft } from '../../core/tables/draft';
import type { Table } from '../../core/tables/table';
import { Problem } from '../../ui/Labelled';
import { isTelling } from './cards';
import { CardGrid, FoldingCard } from './FoldingCard';
import { MarkTag } from './MarkTag';
import { useFinder } from './use-finder';

type Props = {
  table: Table;
  rows: TableDraft['rows'];
  saved: TableDraft['rows'];
  opened: number | null;
  onOpen(index: number | null): void;
  nameOf(index: number): string;
  cell(index: number, column: number): ReactNode;
  tools(index: number): ReactNode;
};

export function CardsEditor({
  table,
  rows,
  saved,
  opened,
  onOpen,
  nameOf,
  cell,
  tools,
}: Props): ReactElement {
  const [finder, matches] = useFinder(rows.map(({ cells }) => cells.join(' ')));
  function card({ id, cells }: TableDraft['rows'][number], index: number): ReactElement {
    const was = saved.find((row) => row.id === id)?.cells;
    const fields = table.columns.map((column, at) => {
      const text = cells[at] ?? '';
      const read = attempt(() => readField(column, text));
      return {
        column,
        text,
        isChanged: was !== undefined && text !== was[at],
        problem: read.ok ? null : read.problem,
      };
    });
    const preview = fields
      .slice(1)
      .filter(({ column, text, isChanged }) => isChanged || isTelling(column, text))
      .map(({ column, text, isChanged }) => (
        <span key={column.key} className={`block ${isChanged ? 'font-bold text-ink' : ''}`}>
          {column.label}: {text || 'none'}
        </span>
      ));
    return (
      <FoldingCard
        key={id ?? index}
        name={nameOf(index)}
        tag={(!was || fields.some(({ isChanged }) => isChanged)) && <MarkTag mark="edited" />}
        preview={opened !== index && preview}
        hasMistake={fields.some(({ problem }) => problem)}
        isOpen={opened === index}
        onToggle={() => onOpen(opened === index ? null : index)}
      >
        <div className="grid grid-cols-[repeat(auto-fill,minmax(min(15rem,100%),1fr))] gap-3 **:min-w-0!">
          {fields.map(({ column, problem }, at) => (
            // biome-ignore lint/a11y/noLabelWithoutControl: the cell is its control
            <label
              key={column.key}
              className={`flex flex-col gap-1 ${at > 0 && column.kind === 'text' ? 'md:col-span-2' : ''}`}
            >
              <span className="text-sm font-medium">{column.label}</span>
              {cell(index, at)}
              <Problem>{problem}</Problem>
            </label>
          ))}
        </div>
        <div>{tools(index)}</div>
      </FoldingCard>
    );
  }
  return (
    <>
      {finder}
      <CardGrid>
        {rows.map((row, index) => (opened === index || matches(index)) && card(row, index))}
      </CardGrid>
    </>
  );
}
