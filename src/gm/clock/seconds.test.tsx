import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { button, showDashboard } from '../../testing/screen';
import { TestTable } from '../../testing/table';

const PATIENCE = { timeout: 15_000 };

async function jumpBy(user, text) {
  await user.click(button('More jumps'));
  await user.type(await screen.findByLabelText('Jump by', {}, PATIENCE), `${text}{Enter}`);
}

const clock = () => document.querySelector('header time');

it('the clock and the journal show seconds while time moves by them, and not after', async () => {
  const user = await showDashboard(await TestTable.sample('bx'));
  await jumpBy(user, '2 rounds');
  expect(clock()).toHaveTextContent(/20:00:20$/);
  expect(await screen.findByRole('button', { name: /^\+20 s\s*Day 1, 20:00:20$/ }, PATIENCE)).toBeVisible();
  await user.click(button('+10 min'));
  expect(clock()).toHaveTextContent(/20:10$/);
  await user.click(button('Until morning'));
  expect(
    await screen.findByRole('button', { name: /^\+11 h 50 min\s*Day 2, 08:00$/ }, PATIENCE),
  ).toBeVisible();
});

it('a game with no rounds says so', async () => {
  const user = await showDashboard(await TestTable.sample('drones'));
  await jumpBy(user, '2 rounds');
  expect(screen.getByText(/A round has no length here/)).toBeInTheDocument();
  expect(clock()).toHaveTextContent(/20:00$/);
});
