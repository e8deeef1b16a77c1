// Installs the locked dependencies when they are missing or older than the lockfile.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  console.error('Installing dependencies…');
  // npm's output goes to standard error, because `npm run -s scenario` owns standard output.
  execSync('npm ci --include=dev --ignore-scripts', { stdio: ['ignore', 2, 2] });
}
