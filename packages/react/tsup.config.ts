import { defineConfig, type Options } from 'tsup';
import { lazyEntries, leaveLazyImports } from './build/lazy-plugin.ts';
import { esbuildWorker } from './build/worker-plugin.ts';

const publicEntries = { index: 'src/index.ts', 'locales/es': 'src/locales/es/index.ts' };

// Bundlers drop unused code file by file, so each of these gets chunks of its own behind the index.
const splitPoints = {
  'split/mastermind': 'src/mastermind/Mastermind.tsx',
  'split/use-mastermind': 'src/mastermind/use-mastermind.ts',
  'split/use-coach': 'src/coach/use-coach.ts',
  'split/solver': 'src/guesser/MastermindSolver.tsx',
  'split/bug-buster': 'src/bug-buster/BugBuster.tsx',
  'split/use-bug-buster': 'src/bug-buster/use-bug-buster.ts',
};

// @games/core is on no registry, so its code and types are bundled in from source.
const shared: Options = {
  noExternal: [/^@games\/core/],
  dts: { entry: publicEntries },
  esbuildPlugins: [esbuildWorker],
};

// esbuild imports every chunk for its side effects. There are none, and the host's bundler would warn.
const dropBareImports: NonNullable<Options['plugins']>[number] = {
  name: 'drop-bare-imports',
  renderChunk: (code) => ({ code: code.replace(/^import "[./]+chunk-\w+\.js";\n/gm, '') }),
};

export default defineConfig([
  {
    ...shared,
    format: 'esm',
    entry: { ...publicEntries, ...splitPoints },
    plugins: [dropBareImports],
    esbuildPlugins: [leaveLazyImports],
  },
  {
    ...shared,
    format: 'esm',
    entry: lazyEntries,
    splitting: false,
    dts: false,
    esbuildPlugins: [esbuildWorker, leaveLazyImports],
  },
  { ...shared, format: 'cjs', entry: publicEntries },
  {
    entry: { styles: 'src/styles.css' },
    minify: true,
    target: ['chrome111', 'safari16.4', 'firefox113'],
  },
]);
