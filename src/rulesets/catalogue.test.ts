import { describe, expect, it } from 'vitest';
import { aboutRules } from '../core/rules/about';
import { checkTable } from '../core/tables/rulebook';
import { TestTable } from '../testing/table';
import { CATALOGUE } from './catalogue';

describe.each(CATALOGUE)('$name', ({ id }) => {
  it('is listed under its own id, and ships tables that pass their own checks', async () => {
    const { state, game } = await TestTable.sample(id);
    expect(state.ruleset.id).toBe(id);
    for (const table of state.ruleset.tables)
      expect(() => checkTable(table, game.book.tables[table.id])).not.toThrow();
  });

  it('marks only rows and columns that exist', async () => {
    const { ruleset } = (await TestTable.sample(id)).state;
    for (const { marks = {}, rows, columns } of ruleset.tables) {
      for (const [row, column] of Object.keys(marks).map((key) => key.split('.'))) {
        expect(['*', ...rows.map((each) => each.id)]).toContain(row);
        expect(['*', ...columns.map((each) => each.key)]).toContain(column);
      }
    }
  });

  it('has three stock sheets that can be seated', async () => {
    const table = await TestTable.seating(id);
    const { stockSheets } = aboutRules(table.state.ruleset, table.game.book);
    table.act({
      do: 'add',
      characters: Object.entries(stockSheets).map(([name, sheet]) => ({ name, sheet })),
    });
    expect(table.game.party).toHaveLength(3);
  });
});
