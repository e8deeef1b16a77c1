import { expect, test } from './support/test.js';

test('the contest takes at most 48 taps, and nine cards fit the screen', async ({ gm, page }) => {
  await gm.openSample('tao');
  await gm.tap('Quick NPC');
  for (const [name, stock] of [
    ['Old Tam', 'Hardened'],
    ['Nell', 'Average'],
    ['The Squire', 'Lightweight'],
  ]) {
    await gm.type('NPC’s name', name);
    await gm.tap(stock);
  }

  const leaving = ['The Squire', 'Pip', 'Sylvane', 'Mira', 'Nell', 'Osric', 'Old Tam', 'Urza'];
  for (const [round, name] of leaving.entries()) {
    await gm.tap(`Round for ${9 - round}`);
    if (round === 2) {
      await gm.pour('spirits');
      await gm.tap('In secret');
      await gm.serve('Urza');
      await expect(gm.journal).toContainText('Spirits, 2 oz for Urza, in secret');
      await gm.pour('strong-ale');
    }
    if (round === 4) {
      await gm.serve('Borin');
      await gm.tap('Undo: Strong ale, 8 oz for Borin');
    }
    await gm.tap(`Sit out ${name}`);
    await gm.tap('+10 min');
  }
  await gm.tap('All sleep');

  console.log(`The contest: ${gm.taps} taps`);
  expect(gm.taps).toBeLessThanOrEqual(48);
  await expect(gm.clock).toHaveText('Day 1 21:20');
  const cards = page.getByRole('article').filter({ hasText: 'Asleep' });
  await expect(cards).toHaveCount(9);
  for (const card of await cards.all()) await expect(card).toBeInViewport({ ratio: 1 });
});
