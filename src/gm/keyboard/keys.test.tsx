import { act, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { showDashboard } from '../../testing/screen';
import { TestTable } from '../../testing/table';

it.each(['before', 'after'])(
  'a digit that answers a roll serves no seat, if the roll came %s the page loaded',
  async (when) => {
    const sheet = { conSave: 1 };
    const table = await TestTable.seating(
      'dnd5e',
      { name: 'Tove', sheet, dice: 'table' },
      { name: 'Pip', sheet },
      { name: 'Lark', sheet },
    );
    if (when === 'before') table.serve('Tove', 'ale');
    const user = await showDashboard(table);
    if (when === 'after') act(() => table.serve('Tove', 'ale'));
    await screen.findByText('Roll the rest for me');
    await user.keyboard('3');
    expect(table.campaign.pending).toBeNull();
    expect(table.campaign.journal.done.top.at(-1).label).toBe('Ale for Tove');
  },
);
