import { within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { DAY } from '../../core/clock';
import { button, card, dialog, showDashboard } from '../../testing/screen';
import { TestTable } from '../../testing/table';

it('a test that a habit will put off is given no odds', async () => {
  const table = await TestTable.sample('sr5');
  const routine = { serving: { substance: 'novacoke', options: {} } };
  table.act({ do: 'habit', who: [table.id('Vee')], routine, every: 3 * DAY, first: DAY });
  const user = await showDashboard(table);
  await user.click(button('Vee', card('Vee')));
  expect(await within(await dialog('Vee')).findByText(/this test will not come then/)).toBeInTheDocument();
});
