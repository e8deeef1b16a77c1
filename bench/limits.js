import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SCENES } from './limits-scenes.js';
import { rest } from './limits-steps.js';
import { report } from './results.js';
import { openCampaign } from './tools.js';

/** The longest task on any page's main thread while `work` runs, in milliseconds. */
async function longestTask({ browser, byCpu }, work) {
  await browser.startTracing(undefined, { categories: ['toplevel'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => event.name.endsWith('RunTask') && mains.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace has no tasks in it.');
  return tasks.reduce((most, task) => Math.max(most, task[byCpu ? 'tdur' : 'dur'] ?? 0), 0) / 1000;
}

/** Plays each scene's screens in order, in one tab. */
export async function limits(rig) {
  const folder = mkdtempSync(join(tmpdir(), 'nightcap-limits-'));
  try {
    for (const { title, store, screens } of SCENES) {
      const measure = async (name, work) =>
        report(`Longest task, ms. ${title}: ${name}`, await longestTask(rig, work), { target: 200 });
      const stored = await store(rig);
      const tab = { folder };
      await measure('opening', async () => {
        Object.assign(tab, await openCampaign({ ...rig, url: rig.tree.url }, stored));
        await tab.devtools.send('Performance.enable');
        await rest(tab);
      });
      for (const [name, steps] of Object.entries(screens))
        await measure(name, async () => {
          for (const step of steps) await step(tab);
        });
      await tab.context.close();
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
