import { build } from 'vite';
import { CATALOGUE } from '../src/rulesets/catalogue.ts';
import { startDowntime } from './campaigns.js';
import { openCampaign, quantile, report, storedCampaign } from './tools.js';

async function longestStall(rig) {
  const { page, context } = await openCampaign(rig, await storedCampaign('sr5', startDowntime));
  await page.getByRole('button', { name: 'More jumps' }).click();
  await page.getByLabel('Jump by').fill('1 year');
  await page.evaluate(() => {
    let last = performance.now();
    window.stall = 0;
    requestAnimationFrame(function frame(now) {
      [window.stall, last] = [Math.max(window.stall, now - last), now];
      requestAnimationFrame(frame);
    });
  });
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => document.querySelector('[aria-label="What happened"]'));
  const stall = await page.evaluate(() => window.afterPaint().then(() => window.stall));
  await context.close();
  return stall;
}

export async function engine(rig) {
  const lib = { entry: 'bench/in-page.js', name: 'bench', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  /** Each call has a new page, so that none gains from the compiler's work on the last. */
  async function call(name, ...args) {
    const page = await rig.browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    const result = await page.evaluate(([method, given]) => window.bench[method](...given), [name, args]);
    await page.close();
    return result;
  }
  async function median(years, packs) {
    const runs = [];
    while (runs.length < 5) runs.push(await call('downtime', years, packs));
    return {
      ms: quantile(
        runs.map(({ ms }) => ms),
        0.5,
      ),
      events: runs[0].events,
    };
  }

  const [year, decade] = [await median(1, false), await median(10, false)];
  report(`A year of downtime (${year.events} events), engine`, year.ms, 'ms', 250);
  report('The same, with its pages packed', (await median(1, true)).ms, 'ms');
  report(`Ten years (${decade.events} events) against one`, decade.ms / year.ms, 'times', 12);
  report('Longest gap between frames during the year, in the app', await longestStall(rig), 'ms');
  for (const { id } of CATALOGUE)
    report(`Exact odds, slowest serving in ${id}`, Math.max(...(await call('oddsTimes', id))), 'ms', 5);
}
