import { once } from 'node:events';
import { resolve } from 'node:path';
import { createSiteServer } from '../scripts/site-server.js';

export const demo = resolve(import.meta.dirname, '..');

/** A second build of the site, under a base path and with a made-up language. See copy.setup.ts. */
export const copy = `${demo}/out-copy`;
export const COPY_BASE_PATH = '/arcade';

export async function serve(folder, basePath = '') {
  const server = createSiteServer(folder, basePath).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://localhost:${server.address().port}${basePath}`, stop };
}
