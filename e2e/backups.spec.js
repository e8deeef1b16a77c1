import { writeFile } from 'node:fs/promises';
import { devices } from '@playwright/test';
import { checksum } from '../src/storage/checksum.ts';
import { pack } from '../src/storage/page-codec.ts';
import { downloadedBy, dropFile, pickFiles, upload } from './support/storage.js';
import { expect, test } from './support/test.js';

const backUp = (gm) => downloadedBy(gm.page, () => gm.tap(/^Back up to a file/));

test('one tap saves a backup, and the picker or a drop restores it as a further campaign', async ({
  gm,
  page,
}) => {
  await gm.openSample('bx');
  await gm.serve('Grum');
  await expect(gm.button(/Never backed up/)).toBeVisible();
  const backup = await backUp(gm);
  await expect(gm.button(/Last backup just now/)).toBeVisible();
  await gm.serve('Grum');

  await dropFile(page, backup);
  await expect(gm.card('Grum')).toContainText('Score 3');
  await page.goto('#/');
  await pickFiles(gm, 'Restore a backup', upload('backup.json', backup));
  await expect(gm.button('Undo: Ale for Grum')).toBeVisible();
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /Back from the caves/ })).toHaveCount(3);
  await expect(page.getByText(/Space used: (<1|1)%/)).toBeVisible();
  await page.getByRole('link', { name: /^Back from the caves B\/X/ }).click();
  await expect(gm.card('Grum')).toContainText('Score 6');
});

test('a backup that is wrong, cut short or too large is refused with the cause, and nothing changes', async ({
  gm,
  page,
}, testInfo) => {
  await gm.openSample('bx');
  const backup = await backUp(gm);
  const bomb = JSON.parse(backup);
  const text = pack(' '.repeat(17_000_000));
  bomb.pages[`0-${checksum(text)}`] = text;
  bomb.save.campaign.journal.done.pages.push({ key: `0-${checksum(text)}`, until: 0, who: [], holds: [] });
  const huge = testInfo.outputPath('huge.json');
  await writeFile(huge, Buffer.alloc(50_000_001));

  await page.goto('#/');
  const everything = () => page.evaluate(() => ({ ...localStorage }));
  const before = await everything();
  for (const [file, cause] of [
    [upload('actor.json', '{"name":"Brutus"}'), 'not a Nightcap backup'],
    [upload('half.json', backup.slice(0, 3000)), 'cut short'],
    [huge, 'the limit is 50 MB'],
    [upload('bomb.json', JSON.stringify(bomb)), 'unpacks to more than the limit'],
  ]) {
    await pickFiles(gm, 'Restore a backup', file);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await everything()).toEqual(before);
});

test('making a campaign asks the browser for persistent storage', async ({ gm, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  });
  await gm.newCampaign('Thursdays', 'B/X');
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent });

  test('installing is explained before the first campaign is made', async ({ page }) => {
    await page.goto('');
    await expect(page.getByRole('status')).toContainText('Add to Home Screen');
  });
});
