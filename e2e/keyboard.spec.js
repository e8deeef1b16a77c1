import { expect, test } from './support/test.js';

test('shortcuts serve, roll, move the clock and undo, and changes of state are announced', async ({
  gm,
  page,
}) => {
  await gm.openSample('tao');
  await gm.giveRealDice('Borin');
  const { keyboard } = page;
  await keyboard.press('1');
  await expect(gm.pad).toBeFocused();
  await keyboard.type('15');
  await expect(gm.journal).toContainText('d20 15 against 9');

  await keyboard.press('1');
  await keyboard.press('2');
  await keyboard.press('Enter');
  await keyboard.press('1');
  await keyboard.press('t');
  await expect(page.getByRole('log')).toHaveText('Day 1, 20:10. Borin: Flushed');
  await keyboard.press('Control+z');
  await expect(page.getByRole('log')).toHaveText('Day 1, 20:00. Borin: Sober');
  await keyboard.press('y');
  await keyboard.press('r');
  await keyboard.press('a');
  await expect(gm.button('Undo: Strong ale, 8 oz for 6 characters')).toBeVisible();
  await keyboard.press('h');
  await expect(gm.clock).toHaveText('Day 1 21:10');

  await keyboard.press('?');
  await page.getByLabel('Turn off single-key shortcuts').check();
  await keyboard.press('Escape');
  await keyboard.press('h');
  await keyboard.press('Control+z');
  await expect(gm.clock).toHaveText('Day 1 20:10');
});

test('a campaign can be made, seated and played with no pointer, and the focus comes back each time', async ({
  gm,
  page,
}) => {
  const { keyboard } = page;
  async function tabTo(locator) {
    await expect(locator).toBeVisible();
    for (
      let presses = 0;
      presses < 60 && !(await locator.evaluate((element) => element === document.activeElement));
      presses++
    )
      await keyboard.press('Tab');
    await expect(locator).toBeFocused();
  }
  async function press(name) {
    await tabTo(gm.button(name));
    await keyboard.press('Enter');
  }

  await page.goto('');
  await press('New campaign');
  await keyboard.type('Thursdays\n');
  await press('Add character');
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
  await keyboard.type('Bingo');
  await tabTo(page.getByLabel('Dice', { exact: true }));
  await keyboard.press('ArrowDown');
  await press('Add to the party');
  await expect(gm.button('Add character')).toBeFocused();

  await press(/^Serve/);
  await press('3');
  await expect(gm.card('Bingo')).toContainText('Happy');
  await expect(gm.button(/^Serve/)).toBeFocused();
  await press('More jumps');
  await press('Until all are sober');
  await expect(gm.card('Bingo')).toContainText('Hangover');
  await expect(gm.button('More jumps')).toBeFocused();
});

test('nothing moves for someone who has asked for reduced motion', async ({ gm, page }) => {
  await gm.openSample('bx');
  await gm.tap('Grum');
  await expect(gm.dialog).toHaveCSS('animation-name', 'rise');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(gm.dialog).toHaveCSS('animation-name', 'none');
});
