// What a page downloads of the built packages, in bytes, minified and gzipped.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { chromium } from 'playwright';
import { quickChromiumOptions } from './chromium.ts';

/** Lower one whenever you can. docs/figures.md gives the present sizes. */
export const LIMITS = {
  Mastermind: 42_500,
  MastermindPuzzle: 44_100,
  BugBuster: 31_800,
  BugBusterSafari: 36_500,
  useMastermind: 29_300,
  useBugBuster: 23_600,
  'styles.css': 13_600,
  mastermindEn: 13_000,
  bugBusterEs: 7_000,
  coach: 39_600,
  'games-mastermind': 65_300,
  'games-bug-buster': 53_900,
  'games-safari': 60_000,
  'games-puzzle': 93_300,
};

type Bundle = { text: string; bytes: number; lazyBytes: Record<string, number> };

/** Bundles one export of the built package as an app would: minified and gzipped, without React. */
export async function bundle(name: string): Promise<Bundle> {
  const language = /^(?:mastermind|bugBuster)(\w\w)$/.exec(name)?.[1]?.toLowerCase();
  const entry = language ? `locales/${language}` : 'index';
  const { metafile, outputFiles } = await build({
    stdin: {
      contents: `export { ${name} } from './packages/react/dist/${entry}.js';`,
      resolveDir: '.',
    },
    external: ['react'],
    outdir: 'size',
    format: 'esm',
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    write: false,
    logLevel: 'error',
  });
  const { outputs } = metafile;

  function reach(path: string, lazyToo: boolean, found = new Set<string>()): Set<string> {
    if (found.has(path)) return found;
    found.add(path);
    for (const next of outputs[path]?.imports ?? []) {
      if (!next.external && (lazyToo || next.kind !== 'dynamic-import'))
        reach(next.path, lazyToo, found);
    }
    return found;
  }

  const textOf = (path: string): string =>
    outputFiles.find((file) => file.path.replaceAll('\\', '/').endsWith(path))?.text ?? '';
  const upFront = reach('size/stdin.js', false);
  const text = [...upFront].map(textOf).join('');
  const lazy = [...reach('size/stdin.js', true)].filter((path) => !upFront.has(path));
  const lazyBytes = Object.fromEntries(lazy.map((path) => [path, gzipSync(textOf(path)).length]));
  return { text, bytes: gzipSync(text).length, lazyBytes };
}

const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0);

/** All that loads on demand, or one part of it. `tasks` is left out: only a page that forbids workers loads it. */
export const lazyBytesOf = ({ lazyBytes }: Bundle, part = /./): number =>
  sum(
    Object.entries(lazyBytes).map(([path, bytes]) =>
      part.test(path) && !path.includes('tasks') ? bytes : 0,
    ),
  );

/** The scripts that Chromium fetches for one tag, until its game can be played. */
async function firstLoadOf(tag: string): Promise<number> {
  const browser = await chromium.launch(quickChromiumOptions());
  const page = await browser.newPage();
  const sizes: number[] = [];
  await page.route('http://localhost/**', (route) => {
    const { pathname } = new URL(route.request().url());
    if (!pathname.endsWith('.js')) {
      const body = `<script type="module" src="/games.js"></script><${tag}></${tag}>`;
      return route.fulfill({ contentType: 'text/html', body });
    }
    const body = readFileSync(`packages/elements/dist${pathname}`);
    sizes.push(gzipSync(body).length);
    return route.fulfill({ contentType: 'text/javascript', body });
  });
  await page.goto('http://localhost/');
  await page.locator('[data-game]:not([data-waiting])').waitFor();
  await page.waitForLoadState('networkidle');
  await browser.close();
  return sum(sizes);
}

/** `name` is an export of @games/react or of a language, an element's tag, `styles.css` or `coach`. */
export async function sizeOf(name: string): Promise<number> {
  if (name.startsWith('games-')) return firstLoadOf(name);
  if (name === 'styles.css') return gzipSync(readFileSync(`packages/react/dist/${name}`)).length;
  if (name === 'coach') return lazyBytesOf(await bundle('Mastermind'), /Coach|CodesLeft|client/);
  return (await bundle(name)).bytes;
}
