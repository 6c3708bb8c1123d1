import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createSiteServer } from '../../apps/demo/scripts/site-server.js';

const folder = resolve(process.env.SITE_FOLDER ?? join(import.meta.dirname, '../../apps/demo/out'));

/** Serves the export on a free port. Each port is an origin, with storage of its own. */
export async function serveSite() {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`No site in ${folder}. Run the build script, or set SITE_FOLDER.`);
  }
  const server = createSiteServer(folder);
  // A service worker that activates can evict pages from the back/forward cache, at a time of its choosing.
  server.prependListener('request', (request) => {
    if (request.url === '/sw.js') request.url = '/no-service-worker.js';
  });
  let lost;
  server.prependListener('request', (request) => {
    const file = join(folder, new URL(request.url, 'http://localhost').pathname);
    if (lost && file.endsWith('.js') && existsSync(file) && lost.test(readFileSync(file, 'utf8')))
      request.socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** Drops the connection for each script that holds this pattern, or with none mends it. */
    loseScripts: (pattern) => (lost = pattern),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
