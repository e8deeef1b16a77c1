import { act, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { HOUR, timeUntilMorning } from '../../core/clock';
import { keptUp } from '../../core/play/wakeful';
import { button, card, showDashboard } from '../../testing/screen';
import { TestTable } from '../../testing/table';
import { toggleSecrets } from '../app/screen';

const roundButton = () => screen.queryByRole('button', { name: '+1 round' });
const toMorning = (table) => table.act({ do: 'advance', seconds: timeUntilMorning(table.game.now) });

it('the button for a combat round stays from the first round to the next longer jump', async () => {
  const table = await TestTable.sample('bx');
  const user = await showDashboard(table);
  expect(roundButton()).toBeNull();
  await user.keyboard('c');
  for (let round = 0; round < 6; round++) await user.click(roundButton());
  expect(table.game.now).toBe(20 * HOUR + 70);
  await user.click(button('+10 min'));
  expect(roundButton()).toBeNull();
});

it('what is due within rounds is told in rounds, and brings the button unless secrets are hidden', async () => {
  const table = await TestTable.seating('dnd5e', { name: 'Tove', sheet: { conSave: -5 } });
  table.serve('Tove', 'burnt-othur-fumes', {}, { secret: true });
  await showDashboard(table);
  expect(card('Tove')).toHaveTextContent('in 1 round');
  expect(roundButton()).toBeVisible();
  act(toggleSecrets);
  expect(roundButton()).toBeNull();
});

it('Morning offers sleep even while a die waits, and taking it leaves one entry', async () => {
  const table = await TestTable.seating('bx', {
    name: 'Ada',
    dice: 'table',
    sheet: { con: 9, poisonSave: 12 },
  });
  table.serve('Ada', 'mickey');
  const before = table.game;
  const user = await showDashboard(table);
  await user.click(button('Until morning'));
  expect(table.campaign.pending.wait.for).toBe('roll');
  await user.click(await screen.findByRole('button', { name: 'Sleep instead' }, { timeout: 15_000 }));
  expect(table.game.now).toBe(32 * HOUR);
  expect(table.readout('Ada')).toMatchObject({ score: 0, exhausted: false });
  expect(keptUp(table.campaign)).toEqual([]);
  act(() => void table.moves.undo());
  expect(table.game).toEqual(before);
});

it('sleep is offered only to those who were up through a night', async () => {
  const table = await TestTable.sample('bx');
  table.act({ do: 'sleep', who: table.everyone.slice(1), seconds: 9 * HOUR });
  toMorning(table);
  expect(keptUp(table.campaign).map(({ name }) => name)).toEqual(['Grum']);
  for (const hours of [24, 23, 1]) {
    table.advance(hours * HOUR);
    expect(keptUp(table.campaign)).toEqual([]);
  }
});
