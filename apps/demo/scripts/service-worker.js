import { generateSW } from 'workbox-build';

/** Writes a service worker that keeps every page but Storybook for use offline. */
export async function writeServiceWorker(folder) {
  const { warnings } = await generateSW({
    globDirectory: folder,
    globPatterns: ['**/*.{html,js,css,woff2,svg,webmanifest}', 'icon-192.png'],
    globIgnores: ['storybook/**', 'take-over.js', 'offline.js'],
    swDest: `${folder}/sw.js`,
    importScripts: ['take-over.js', 'offline.js'],
    // Seeds, levels and challenges are read by the page, so any query gets the same file.
    ignoreURLParametersMatching: [/./],
    dontCacheBustURLsMatching: /^_next\/static\//,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
  if (warnings.length) throw new Error(warnings.join('\n'));
}
