import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { createSiteServer } from '../../apps/demo/scripts/site-server.js';

const folder = resolve(process.env.SITE_FOLDER ?? join(import.meta.dirname, '../../apps/demo/out'));

// WebKit's driver reports no page errors, so in every engine the page itself keeps them.
const KEEP_ERRORS = `<script>for (const type of ['error', 'unhandledrejection'])
  addEventListener(type, (event) => {
    sessionStorage.pageErrors = (sessionStorage.pageErrors ?? '') + (event.message ?? event.reason) + '\\n';
  })</script>`;

/** The uncaught errors of every page that the tab has opened on its present site, one a line. */
export const pageErrors = (driver) => driver.evaluate(() => sessionStorage.pageErrors ?? '');

/** Serves the export on a free port. Each port is an origin, with storage of its own. */
export async function serveSite() {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`No site in ${folder}. Run the build script, or set SITE_FOLDER.`);
  }
  const files = createSiteServer(folder);
  let lost;
  const server = createServer((request, response) => {
    // A service worker that activates can evict pages from the back/forward cache, at a time of its choosing.
    if (request.url === '/sw.js') request.url = '/no-service-worker.js';
    const file = join(folder, new URL(request.url, 'http://localhost').pathname);
    const page = join(file, 'index.html');
    if (lost && file.endsWith('.js') && existsSync(file) && lost.test(readFileSync(file, 'utf8')))
      request.socket.destroy();
    else if (existsSync(page))
      response
        .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' })
        .end(readFileSync(page, 'utf8').replace('<script', `${KEEP_ERRORS}<script`));
    else files.emit('request', request, response);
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
