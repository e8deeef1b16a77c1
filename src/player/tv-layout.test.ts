import { expect, it } from 'vitest';
import { tvLayout } from './tv-layout';

it('any party fills its rows with no gap, and no row has two more cards than another', () => {
  for (let cards = 1; cards <= 40; cards++) {
    const { rows: count, columns, spans } = tvLayout(cards);
    const rows = [[]];
    const width = (row) => row.reduce((sum, span) => sum + span, 0);
    for (const span of spans) width(rows.at(-1)) < columns ? rows.at(-1).push(span) : rows.push([span]);
    expect(rows).toHaveLength(count);
    expect(new Set(rows.map(width))).toEqual(new Set([columns]));
    expect(rows[0].length - rows.at(-1).length).toBeLessThan(2);
  }
});
