import { isOn, type Rulebook } from '../../core/tables/table';

/** The tables or switches that the GM has a use for, as the switches stand. */
export const inUse = <T extends { shownWith?: string }>(book: Rulebook, items: readonly T[]): T[] =>
  items.filter(({ shownWith }) => shownWith === undefined || isOn(book, shownWith));
