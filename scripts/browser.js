import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** The browser named in NIGHTCAP_BROWSER, else one on PATH, else Playwright's own, if installed. */
export function findBrowser() {
  if (process.env.NIGHTCAP_BROWSER) return process.env.NIGHTCAP_BROWSER;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export const launchOptions = () => ({
  executablePath: findBrowser(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic', '--disable-sync'],
});
