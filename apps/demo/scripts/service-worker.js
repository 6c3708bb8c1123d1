import { generateSW } from 'workbox-build';

/** Writes a service worker that keeps every page but Storybook for use offline. */
export async function writeServiceWorker(folder) {
  const { warnings } = await generateSW({
    globDirectory: folder,
    globPatterns: ['**/*.{html,js,json,css,woff2,svg,webmanifest}', 'icon-192.png'],
    globIgnores: ['storybook/**', 'take-over.js'],
    swDest: `${folder}/sw.js`,
    importScripts: ['take-over.js'],
    // Seeds, levels and challenges are read by the page, so any query gets the same file.
    ignoreURLParametersMatching: [/./],
    dontCacheBustURLsMatching: /^_next\/static\//,
    // Addresses that are not held are answered as the host would. These functions are copied as text.
    runtimeCaching: [
      {
        // Workbox takes an empty query for part of the file's name.
        urlPattern: ({ request, url }) =>
          request.mode === 'navigate' && !url.search && /^[^#]*\?/.test(url.href),
        handler: async ({ url }) => Response.redirect(url.origin + url.pathname),
      },
      {
        urlPattern: ({ request, url }) =>
          request.mode === 'navigate' && /\/[\w-]+$/.test(url.pathname),
        handler: async ({ url }) => Response.redirect(`${url.pathname}/${url.search}`),
      },
      {
        urlPattern: ({ request, url }) =>
          request.mode === 'navigate' && url.pathname.includes('/storybook/'),
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: 'manual-offline.html' } },
      },
      {
        urlPattern: ({ request }) => request.mode === 'navigate',
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: '404.html' } },
      },
    ],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
    babelPresetEnvTargets: ['chrome 111', 'safari 16.4', 'firefox 113'],
  });
  if (warnings.length) throw new Error(warnings.join('\n'));
}
