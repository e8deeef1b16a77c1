import { CATALOGUE } from '../src/rulesets/catalogue.ts';
import { playEvenings } from './campaigns.js';
import { openCampaign, quantile, report, storedCampaign, tapper } from './tools.js';

const [ROUNDS, OPENINGS, PAUSE_MS] = [64, 15, 200];

async function measure(rig, stored) {
  const { page, context, devtools } = await openCampaign(rig, stored, { throttle: 4 });
  const [round, tenMinutes, morning] = [
    await tapper(page, /^Round/),
    await tapper(page, '+10 min'),
    await tapper(page, /^Until morning/),
  ];
  // One action and its undo give the recovery copy its pages, as it would have in real use.
  await tenMinutes();
  await (await tapper(page, /^Undo/))();
  await page.waitForTimeout(1500);

  const openings = [];
  while (openings.length < OPENINGS) {
    await page.reload();
    openings.push(await page.evaluate(() => window.shown));
  }
  const taps = [];
  while (taps.length < ROUNDS) {
    taps.push(await round());
    await page.waitForTimeout(PAUSE_MS);
    await (taps.length % 8 === 3 ? morning() : tenMinutes());
    await page.waitForTimeout(PAUSE_MS);
  }
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  await context.close();
  return {
    tap: quantile(taps, 0.95),
    typical: quantile(taps, 0.5),
    opening: quantile(openings, 0.5),
    heap: usedSize / 1e6,
  };
}

export async function taps(rig) {
  for (const { id } of CATALOGUE.filter((each) => !process.env.RULESET || each.id === process.env.RULESET)) {
    const stored = await storedCampaign(id, (table) => playEvenings(table, 10_000));
    const short = await measure(rig, await storedCampaign(id, (table) => playEvenings(table, 10)));
    const long = await measure(rig, stored);
    report(`${id}: tap to paint, median`, short.typical, 'ms');
    report(`${id}: tap to paint, p95`, short.tap, 'ms', 50);
    report(`${id}: the same with 10,000 entries`, long.tap / short.tap, 'times', 1.3);
    report(`${id}: opening, median`, short.opening, 'ms');
    report(`${id}: the same with 10,000 entries`, long.opening / short.opening, 'times', 1.3);
    report(
      `${id}: localStorage for 10,000 entries`,
      stored.flat().join('').length / 1e6,
      'million characters',
      1.5,
    );
    report(`${id}: heap with them open`, long.heap, 'MB', 60);
  }
}
