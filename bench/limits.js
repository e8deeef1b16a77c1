import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SCENES } from './limits-scenes.js';
import { rest } from './limits-steps.js';
import { report } from './results.js';
import { openCampaign } from './tools.js';

/** How long each task on any page's main thread took, by the clock or in CPU time, in milliseconds. */
function tasksIn(traceEvents, byCpu) {
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const work = traceEvents.filter(({ name, dur }) => dur && /RunTask$|MicrotaskCheckpoint$/.test(name));
  const tasks = [];
  for (const thread of new Set(mains)) {
    let ends = 0;
    for (const { name, ts, dur, tdur = 0 } of work
      .filter((event) => threadOf(event) === thread)
      .sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
      if (ts < ends) continue;
      // The promises that a task settles are traced after it, but hold the page up as part of it.
      const before = name.endsWith('RunTask') || ends === 0 ? 0 : tasks.pop();
      tasks.push(before + (byCpu ? tdur : dur) / 1000);
      ends = ts + dur;
    }
  }
  return tasks;
}

async function longestTask({ browser, byCpu }, work) {
  await browser.startTracing(undefined, { categories: ['toplevel'] });
  await work();
  // With no task in the trace this throws, where a maximum of 0 would pass.
  return tasksIn(JSON.parse(await browser.stopTracing()).traceEvents, byCpu).reduce((a, b) => Math.max(a, b));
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
