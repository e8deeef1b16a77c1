import { describe, expect, it } from 'vitest';
import { rowsOfDraft } from '../core/tables/draft';
import { CATALOGUE } from '../rulesets/catalogue';
import { readPastedTable, tableAsSheet } from './pasted-table';

const rulesets = await Promise.all(CATALOGUE.map(async ({ load }) => (await load()).ruleset));
const tableOf = (rulesetId, tableId) =>
  rulesets.find(({ id }) => id === rulesetId).tables.find(({ id }) => id === tableId);
const paste = (table, text, keepsOthers = true) =>
  rowsOfDraft(table, readPastedTable(table, table.rows, text, keepsOthers).draft);

it.each(rulesets.flatMap(({ id, tables }) => tables.map((table) => [id, table.title, table])))(
  '%s: %s comes back from a spreadsheet as it went',
  (_id, _title, table) => {
    expect(paste(table, tableAsSheet(table, table.rows), false)).toEqual(table.rows);
  },
);

describe('a save grid', () => {
  const grid = tableOf('tao', 'saves');

  it.each([
    ['tabs', 'lb\tunder 100\t100-199\t200+\nDwarf\t12\t9\t6\nGnome, halfling\t14\t11\t8'],
    [
      'a title, units, en dashes and another order',
      'Saves\n\n;200+ lb;Under 100 lb;100–199 lbs\nDWARF;6;12;9\n;;;\ngnome/halfling;8;14;11\n',
    ],
  ])('with %s can bring weight bands of its own', (_title, text) => {
    expect(paste(grid, text)).toEqual([
      { id: 'dwarf', name: 'Dwarf', 'up to 99': 12, '100 to 199': 9, '200+': 6 },
      { id: 'gnome', name: 'Gnome', 'up to 99': 14, '100 to 199': 11, '200+': 8 },
      { id: 'halfling', name: 'Halfling', 'up to 99': 14, '100 to 199': 11, '200+': 8 },
    ]);
  });

  it('with a heading that is not quite a range is refused by that heading', () => {
    expect(() => paste(grid, 'Race,under 100,100 199,200+\nDwarf,12,9,6')).toThrow(
      '“100 199” is not a range',
    );
  });

  it('with a gap between its bands is refused', () => {
    expect(() => paste(grid, 'Race\tunder 100\t120+\nDwarf\t12\t9')).toThrow(
      'Weight in pounds: There is a gap: no band covers 100 to 119.',
    );
  });
});

describe('a table of named rows', () => {
  const substances = tableOf('bx', 'substances');

  it('keeps the columns and rows that the paste lacks, and adds the new', () => {
    const rows = paste(substances, 'Potency;Name\n5;Grog\n2;STRONG STIMULANT');
    expect(rows.slice(-2)).toMatchObject([
      { id: 'strong-stimulant', name: 'Strong stimulant', potency: 2, harm: 5 },
      { name: 'Grog', potency: 5, harm: 0 },
    ]);
    expect(rows).toHaveLength(substances.rows.length + 1);
  });

  it('a bad cell is refused by its row and column', () => {
    expect(() => paste(substances, 'Substance,Potency\nAle,strong')).toThrow(
      'Ale, Potency: Enter a whole number from 0 to 100.',
    );
  });

  it.each(['=HYPERLINK("x")', '+1 sword', '-grog', '@home'])(
    'the name %s goes out as text, and comes back as it was',
    (name) => {
      const rows = [{ ...substances.rows[0], name }];
      const sheet = tableAsSheet(substances, rows);
      expect(sheet.split('\n')[1]).toMatch(/^"?'/);
      expect(paste(substances, sheet, false)[0].name).toBe(name);
    },
  );
});
