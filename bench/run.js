// Usage: npm run bench [-- PART...]. docs/performance.md gives the method.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { startNightcap } from '../e2e/support/server.js';
import { launchOptions } from '../scripts/browser.js';
import { engine } from './engine.js';
import { phone, relay } from './sharing.js';
import { size } from './size.js';
import { taps } from './taps.js';

const PARTS = { size, taps, engine, phone, relay };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((name) => name in PARTS))
  throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}`);

const server = await startNightcap();
const browser = await chromium.launch(launchOptions());
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`);
try {
  for (const name of chosen) await PARTS[name]({ browser, url: server.url });
} finally {
  await browser.close();
  await server.stop();
}
