import { gzipSync } from 'node:zlib';
import { CATALOGUE } from '../src/rulesets/catalogue.ts';
import { report } from './tools.js';

async function scriptsFetched({ browser, url }, path) {
  const context = await browser.newContext();
  const page = await context.newPage();
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()));
  await page.goto(url + path, { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(bodies)).reduce((total, body) => total + gzipSync(body).length, 0);
  await context.close();
  return bytes / 1000;
}

export async function size(rig) {
  for (const { id } of CATALOGUE)
    report(`Dashboard JavaScript, ${id}`, await scriptsFetched(rig, `#/sample/${id}`), 'kB gzip', 150);
  report(
    'Player page JavaScript',
    await scriptsFetched(rig, `player.html#${'0'.repeat(32)}`),
    'kB gzip',
    100,
  );
}
