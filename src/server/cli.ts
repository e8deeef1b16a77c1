#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { readNumber } from '../core/input/numbers';
import { messageOf, within } from '../core/refusal';
import { startServer } from './server';

const DEFAULT_PORT = 4747;

const HELP = `Usage: nightcap [options]

Serves Nightcap.

  --port NUMBER   the port to listen on (default: $PORT, or else ${DEFAULT_PORT})
  --host ADDRESS  the address to listen on (default: 127.0.0.1)
  --version       print the version
  --help          print this

A browser keeps campaigns by address and port, so use the same ones each time.`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string', default: '127.0.0.1' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const portTaken = (port: number): string =>
  `Port ${port} is taken. If Nightcap is already running, it is at http://localhost:${port}/\n` +
  'Your campaigns are tied to the port, so Nightcap does not pick another. To use one anyway, set PORT or pass --port.';

async function main(): Promise<string> {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return HELP;
  if (values.version) return version;
  const wanted = within('The port', () =>
    readNumber(values.port ?? (process.env.PORT || DEFAULT_PORT), { min: 0, max: 65_535 }),
  );
  const folder = fileURLToPath(new URL('../dist', import.meta.url));
  const { port } = await startServer({ folder, port: wanted, host: values.host }).catch((error) => {
    throw error.code === 'EADDRINUSE' ? new Error(portTaken(wanted)) : error;
  });
  return `Nightcap is at http://localhost:${port}/`;
}

await main().then(console.log, (error) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
