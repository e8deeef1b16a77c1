import type { Field } from '../../core/input/fields';
import type { Table } from '../../core/tables/table';

const MOST_COLUMNS = 7;

/** Substances are cards, and so is any other list that is too wide to be read across. */
export const isCards = ({ grid, rowNoun, columns }: Table): boolean =>
  !grid &&
  rowNoun !== undefined &&
  (['substance', 'drink'].includes(rowNoun) || columns.length > MOST_COLUMNS);

/** Whether a cell says anything: a preview leaves out what is empty, off, or an optional 0. */
export const isTelling = (column: Field, text: string): boolean =>
  text !== '' && !(column.kind === 'toggle' && text === 'no') && !(column.optional && text === '0');
