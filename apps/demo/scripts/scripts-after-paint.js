import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const DEFERRED_SCRIPT = /<script src="([^"]+)" defer=""><\/script>/g;

/** A tab opened in the background does not paint. */
const WAIT_AT_MOST_MS = 1000;

const loader = (sources) => `<script>
new Promise((start) => {
  setTimeout(start, ${WAIT_AT_MOST_MS});
  new PerformanceObserver(start).observe({ type: 'paint', buffered: true });
}).then(() => {
  for (const src of ${JSON.stringify(sources)})
    document.head.append(Object.assign(document.createElement('script'), { src, async: false }));
});
</script>`;

/** Unlike a preload, a prefetch starts the download and leaves the compiling for later. */
const PREFETCH = '<link rel="prefetch" href="$1"/>';

/** Has each exported page paint before it compiles its scripts, which would slow that paint. */
export function loadScriptsAfterPaint(folder) {
  const pages = readdirSync(folder, { recursive: true }).filter(
    (name) => name.endsWith('.html') && !name.startsWith('storybook'),
  );
  for (const path of pages.map((name) => `${folder}/${name}`)) {
    const html = readFileSync(path, 'utf8');
    const sources = [...html.matchAll(DEFERRED_SCRIPT)].map(([, source]) => source);
    if (!sources.length)
      throw new Error(`${path} has no deferred script. Has Next's HTML changed?`);
    const prefetching = html.replace(DEFERRED_SCRIPT, PREFETCH);
    writeFileSync(path, prefetching.replace('</body>', `${loader(sources)}</body>`));
  }
}
