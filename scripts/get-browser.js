import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.js';

if (!findBrowser()) {
  const withApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = withApt
    ? 'apt-get update && apt-get install -y chromium'
    : 'npx playwright install chromium';
  console.error(`No Chromium or Chrome on PATH or in NIGHTCAP_BROWSER. Getting one: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
