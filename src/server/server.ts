import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { phoneAddresses } from './addresses';
import { RELAY_LIMITS, type RelayLimits } from './limits';
import { Relay } from './relay';

export type ServerOptions = { folder: string; port: number; host: string; limits?: RelayLimits };
export type Running = { port: number; close(): Promise<void> };

const POLICY = [
  "default-src 'self'",
  // A GM may name a relay elsewhere, if it is on https.
  "connect-src 'self' wss:",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export async function startServer({
  folder,
  port,
  host,
  limits = RELAY_LIMITS,
}: ServerOptions): Promise<Running> {
  // sirv lists the folder once, at the start, so no other file can be asked for.
  const serveFile = sirv(folder, {
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    serveFile(request, response);
  });
  await once(server.listen(port, host), 'listening');
  const { port: taken } = server.address() as AddressInfo;
  const relay = new Relay(server, () => phoneAddresses(host, taken), limits);
  return {
    port: taken,
    async close() {
      server.closeAllConnections();
      await relay.close();
    },
  };
}
