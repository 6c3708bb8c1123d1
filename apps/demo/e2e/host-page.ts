import { once } from 'node:events';
import { createServer } from 'node:http';
import { build } from 'esbuild';
import { demo } from './copies';
import { test as base } from './helpers';

/** `host(html)` opens somebody else's page, on another origin than the site's. `{site}` in it is the site's address. */
export const test = base.extend({
  // A private window gives a frame no storage on another site, and `localhost` is the site's own.
  hostName: ['127.0.0.1', { option: true }],
  host: async ({ page, baseURL, hostName }, use) => {
    let served;
    const server = createServer((_, response) =>
      response
        .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', ...served.headers })
        .end(served.html),
    ).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use(async (body, headers) => {
      const head = '<meta name="viewport" content="width=device-width"><title>Host</title>';
      const html = `<!doctype html><html lang="en">${head}<body><main><h1>Host</h1>${body}</main>`;
      served = { html: html.replaceAll('{site}', baseURL), headers };
      await page.goto(`http://${hostName}:${server.address().port}/`);
    });
    server.close();
    server.closeAllConnections();
  },
});

export const SCRIPT = '<script type="module" src="{site}/elements/games.js"></script>';

/** Bundles a file whose component is `Game`, and shows it in an empty page. */
export async function pasteReact(page, host, code) {
  const { outputFiles } = await build({
    stdin: {
      contents: `${code}\nimport { createRoot } from 'react-dom/client';
        createRoot(document.querySelector('#app')).render(<Game />);`,
      loader: 'tsx',
      resolveDir: demo,
    },
    tsconfigRaw: {},
    jsx: 'automatic',
    bundle: true,
    outdir: 'pasted',
    write: false,
    logLevel: 'error',
  });
  await host('<div id="app"></div>');
  await page.addStyleTag({ content: outputFiles[1].text });
  await page.addScriptTag({ content: outputFiles[0].text });
  return page;
}
