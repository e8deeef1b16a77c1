/** From a line in a phone's list up to a card that has a whole column to itself. card/sizes.css draws each. */
export type CardSize = 'row' | 'narrow' | 'dense' | 'medium' | 'roomy' | 'tall';

type Seating = { columns: number; size: CardSize };

/** In pixels: where the journal moves beside the party, what it and the bars take, and the least that cards need. */
export const WIDE = 1024;
const NARROW = 290;
const [JOURNAL, BARS] = [300, 130];
const [MEDIUM, ROOMY, TALL] = [
  { width: 230, height: 290 },
  { width: 330, height: 290 },
  { width: 230, height: 480 },
];

/** How to lay out a party in a window of this size, so that the cards fill it. */
export function seatingOf(count: number, width: number, height: number): Seating {
  if (width < 640) return { columns: 1, size: count > 2 ? 'row' : 'dense' };
  const across = width < WIDE ? width : width - JOURNAL;
  const most = Math.max(width < WIDE ? 2 : 3, Math.floor(across / NARROW));
  const columns = Math.min(most, count <= 3 ? count : Math.ceil(Math.sqrt(count)));
  const fits = (least: typeof ROOMY): boolean =>
    across / columns >= least.width && (height - BARS) / Math.ceil(count / columns) >= least.height;
  if (width >= WIDE && fits(TALL)) return { columns, size: 'tall' };
  if (fits(MEDIUM)) return { columns, size: fits(ROOMY) ? 'roomy' : 'medium' };
  return { columns, size: across / columns < NARROW ? 'narrow' : 'dense' };
}
