// Installs the locked dependencies unless they are all there already.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (lockfile) =>
  existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};

const installed = packagesIn('node_modules/.package-lock.json');
const isMissing = ([path, { version, optional }]) =>
  path !== '' && !optional && installed[path]?.version !== version;

if (Object.entries(packagesIn('package-lock.json')).some(isMissing)) {
  console.error('Installing dependencies…');
  // The flags undo those of an outer `npm install --global` or `npm pack --dry-run`, which this would inherit.
  // npm's output goes to standard error, because `npm run -s scenario` owns standard output.
  execSync('npm ci --include=dev --ignore-scripts --no-global --no-dry-run --prefix .', {
    stdio: ['ignore', 2, 2],
  });
}
