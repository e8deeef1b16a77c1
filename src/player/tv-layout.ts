/** The rows for up to twelve cards on a wide screen. */
const ROWS = [1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3];

/** A grid with no gaps: each card's span of its `columns`. Rows differ by one card at most. */
export function tvLayout(cards: number): { rows: number; columns: number; spans: number[] } {
  const rows = ROWS[cards] ?? Math.round(Math.sqrt(cards * 0.85));
  const fewer = Math.max(1, Math.floor(cards / rows));
  const inFullerRows = (cards % rows) * (fewer + 1);
  return {
    rows,
    columns: fewer * (fewer + 1),
    spans: Array.from({ length: cards }, (_, place) => (place < inFullerRows ? fewer : fewer + 1)),
  };
}
