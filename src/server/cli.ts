import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readNumber } from '../core/input/numbers';
import { messageOf, within } from '../core/refusal';
import { startServer } from './server';

const DEFAULT_PORT = 4747;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: { port: { type: 'string' }, host: { type: 'string', default: '127.0.0.1' } },
  });
  const wanted = within('The port', () =>
    readNumber(values.port ?? (process.env.PORT || DEFAULT_PORT), { min: 0, max: 65_535 }),
  );
  const folder = fileURLToPath(new URL('../dist', import.meta.url));
  const { port } = await startServer({ folder, port: wanted, host: values.host }).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Error(
      `Port ${wanted} is taken. If Nightcap is already running, it is at http://localhost:${wanted}/\n` +
        'Your campaigns are tied to the port, so Nightcap does not pick another. To use one anyway, set PORT or pass --port.',
    );
  });
  console.log(`Nightcap is at http://localhost:${port}/`);
}

await main().catch((error) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
