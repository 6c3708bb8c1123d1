import { readdirSync, writeFileSync } from 'node:fs';
import { generateSW } from 'workbox-build';
import floor from '../../../scripts/browser-floor.json' with { type: 'json' };
import { manualOfflinePage } from './manual-offline.js';

/** Writes the part of the worker that lists the site's pages, wherever it is hosted. */
function writeOwnPages(folder) {
  const pages = readdirSync(folder, { recursive: true })
    .map((file) => `./${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('/index.html') && !file.startsWith('./storybook/'))
    .map((file) => file.slice(0, -'index.html'.length))
    .sort();
  writeFileSync(
    `${folder}/own-pages.js`,
    `self.ownPages = ${JSON.stringify(pages)}.map((page) => new URL(page, location).href);\n`,
  );
}

/** Writes a service worker that keeps every page but Storybook for use offline. */
export async function writeServiceWorker(folder) {
  writeOwnPages(folder);
  writeFileSync(`${folder}/manual-offline.html`, manualOfflinePage());
  const { warnings } = await generateSW({
    globDirectory: folder,
    globPatterns: ['**/*.{html,js,json,css,woff2,svg,webmanifest}', 'icon-192.png'],
    globIgnores: ['storybook/**', 'take-over.js', 'own-pages.js'],
    swDest: `${folder}/sw.js`,
    importScripts: ['take-over.js', 'own-pages.js'],
    // Seeds, levels and challenges are read by the page, so any query gets the same file.
    ignoreURLParametersMatching: [/./],
    dontCacheBustURLsMatching: /^_next\/static\//,
    // Our own addresses that are not held are answered as the host would. Any other is left to the
    // host, which may have pages of its own beside ours. These functions are copied as text.
    runtimeCaching: [
      {
        // Workbox takes an empty query for part of the file's name.
        urlPattern: ({ request, url }) =>
          request.mode === 'navigate' &&
          !url.search &&
          /^[^#]*\?/.test(url.href) &&
          globalThis.ownPages.includes(url.origin + url.pathname),
        handler: async ({ url }) => Response.redirect(url.origin + url.pathname),
      },
      {
        urlPattern: ({ request, url }) =>
          request.mode === 'navigate' &&
          globalThis.ownPages.includes(`${url.origin}${url.pathname}/`),
        handler: async ({ url }) => Response.redirect(`${url.pathname}/${url.search}`),
      },
      {
        urlPattern: ({ request, url }) =>
          request.mode === 'navigate' &&
          url.href.startsWith(`${globalThis.registration.scope}storybook/`),
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: 'manual-offline.html' } },
      },
    ],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
    babelPresetEnvTargets: Object.entries(floor).map((browser) => browser.join(' ')),
  });
  if (warnings.length) throw new Error(warnings.join('\n'));
}
