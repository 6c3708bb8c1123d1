import { fileURLToPath } from 'node:url';
import { build, type OutputFile } from 'esbuild';
import { Hono } from 'hono';
import { esbuildWorker } from '../../../packages/react/build/worker-plugin';

const PAGE = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Games on a server</title>
  <link rel="icon" href="data:," />
  <link rel="stylesheet" href="/page.css" />
  <script type="module" src="/page.js"></script>
  <div id="root"></div>
</html>`;

const near = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** From the library's source, so that a fresh clone needs no build. */
async function bundle(): Promise<OutputFile[]> {
  const { outputFiles } = await build({
    entryPoints: [near('page.tsx')],
    alias: { '@games/react/styles.css': near('../../../packages/react/src/styles.css') },
    plugins: [esbuildWorker],
    bundle: true,
    minify: true,
    format: 'esm',
    outdir: 'unwritten',
    write: false,
  });
  return outputFiles;
}

/** The demo's pages. In your app, your own framework serves the components. */
export function createSite(): Hono {
  let files: Promise<OutputFile[]> | undefined;
  const site = new Hono();
  site.on('GET', ['/', '/games', '/classroom', '/teacher'], (c) => c.html(PAGE));
  for (const [name, type] of Object.entries({ 'page.js': 'javascript', 'page.css': 'css' })) {
    site.get(`/${name}`, async (c) => {
      const file = (await (files ??= bundle())).find(({ path }) => path.endsWith(name));
      return c.body(file?.text ?? '', 200, { 'Content-Type': `text/${type}; charset=utf-8` });
    });
  }
  return site;
}
