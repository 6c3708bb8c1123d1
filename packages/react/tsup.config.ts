import { readdirSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { lazyEntries, leaveLazyImports } from './build/lazy-plugin.ts';
import { esbuildWorker } from './build/worker-plugin.ts';

// Each file named by a language's tag is a catalogue, and an entry of its own.
const languages = readdirSync('src/locales').flatMap(
  (file) => /^([a-z]{2,3}(?:-\w+)*)\.ts$/.exec(file)?.[1] ?? [],
);
const publicEntries = {
  index: 'src/index.ts',
  ...Object.fromEntries(languages.map((tag) => [`locales/${tag}`, `src/locales/${tag}.ts`])),
};

// @games/core and @games/session are on no registry, so their code and types are bundled in from source.
// Each entry is one file. Calls at the top level are marked pure, so that a host's bundler can drop them.
const shared: Options = {
  noExternal: [/^@games\//],
  splitting: false,
  dts: { entry: publicEntries },
};

export default defineConfig([
  {
    ...shared,
    format: 'esm',
    entry: { ...publicEntries, ...lazyEntries },
    esbuildPlugins: [esbuildWorker, leaveLazyImports],
  },
  { ...shared, format: 'cjs', entry: publicEntries, esbuildPlugins: [esbuildWorker] },
  {
    entry: ['src/styles.css', 'src/styles.layer.css'],
    minify: true,
    target: ['chrome111', 'safari16.4', 'firefox113'],
  },
]);
