import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { messageOf } from '../core/refusal';
import { CATALOGUE } from '../rulesets/catalogue';
import { playScenario } from './play';

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

const files = process.argv.slice(2);
if (files.length === 0) fail('Usage: npm run -s scenario -- FILE...');

for (const file of files) {
  try {
    // npm runs scripts from the project's root, and keeps the caller's folder in INIT_CWD.
    const bytes = await readFile(resolve(process.env.INIT_CWD ?? '.', file));
    const { steps, misses } = await playScenario(JSON.parse(new TextDecoder().decode(bytes)), CATALOGUE);
    console.log(JSON.stringify({ file, steps }));
    for (const miss of misses) fail(`${file}: ${miss}`);
  } catch (error) {
    console.log(JSON.stringify({ file, error: messageOf(error) }));
    fail(`${file}: ${messageOf(error)}`);
  }
}
