import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import sirv from 'sirv';

/**
 * Serves an exported site as a static host would: compressed, with folder redirects and its 404 page.
 * Requests for Storybook wait for what `storybookBuilt` returns.
 */
export function createSiteServer(folder, basePath = '', storybookBuilt = () => {}) {
  const compress = compression();
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      const hashed = path.includes('/_next/static/');
      response.setHeader('Cache-Control', hashed ? 'max-age=31536000, immutable' : 'no-cache');
      // A browser runs a module from another origin only with this.
      if (path.startsWith('/elements/')) response.setHeader('Access-Control-Allow-Origin', '*');
    },
  });

  return createServer(async (request, response) => {
    const notFound = () => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' });
      const page = join(folder, '404.html');
      response.end(existsSync(page) ? readFileSync(page) : 'Not found');
    };
    const [, path, query] = /^([^?]*)(.*)$/.exec(request.url);
    if (/^(\/[\w-]+)+$/.test(path))
      return response.writeHead(308, { Location: `${path}/${query}` }).end();
    if (!path.startsWith(`${basePath}/`)) return notFound();
    request.url = request.url.slice(basePath.length);
    if (request.url.startsWith('/storybook/')) await storybookBuilt();
    compress(request, response, () => files(request, response, notFound));
  });
}
