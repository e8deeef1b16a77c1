import { once } from 'node:events';
import { createServer } from 'node:http';
import serveStatic from 'serve-static';

/** A plain file host with no relay, serving a build under /games/nightcap/. `publish` swaps the build. */
export async function startStaticHost(folder = 'dist') {
  const base = '/games/nightcap';
  let serve = serveStatic(folder);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${base}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length);
    response.setHeader('Cache-Control', 'no-store');
    serve(request, response, () => response.writeHead(404).end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${server.address().port}${base}/`,
    publish(next) {
      serve = serveStatic(next);
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
