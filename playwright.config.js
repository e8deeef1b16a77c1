import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

// tavern.test stands in for a LAN address: it reaches loopback, but is not a secure context.
const { executablePath, args } = launchOptions();

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Generous, because nothing here is a test of speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath, args: [...args, '--host-resolver-rules=MAP tavern.test 127.0.0.1'] },
    serviceWorkers: 'block',
    actionTimeout: 20_000,
  },
});
