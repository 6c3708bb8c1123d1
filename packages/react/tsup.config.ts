import { readdirSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import floor from '../../scripts/browser-floor.json' with { type: 'json' };
import { esbuildCatalogues } from './build/catalogue-plugin.ts';
import { lazyEntries, leaveLazyImports } from './build/lazy-plugin.ts';
import { esbuildWorker } from './build/worker-plugin.ts';

// Each file named by a language's tag is a catalogue, and an entry of its own.
const languages = readdirSync('src/locales').flatMap(
  (file) => /^([a-z]{2,3}(?:-\w+)*)\.ts$/.exec(file)?.[1] ?? [],
);
const localeEntries = Object.fromEntries(
  languages.map((tag) => [`locales/${tag}`, `src/locales/${tag}.ts`]),
);
export const publicEntries = { index: 'src/index.ts', ...localeEntries };

// A bundler puts a whole module on every page that uses any of it. As entries, these get modules of their own.
const gameEntries = {
  Mastermind: 'src/mastermind/Mastermind.tsx',
  MastermindPuzzle: 'src/mastermind/MastermindPuzzle.tsx',
  WordLock: 'src/mastermind/WordLock.tsx',
  MastermindSolver: 'src/solver/MastermindSolver.tsx',
  MastermindSecretEntry: 'src/secret-entry/MastermindSecretEntry.tsx',
  BugBuster: 'src/bug-buster/BugBuster.tsx',
  BugBusterSafari: 'src/safari/BugBusterSafari.tsx',
  describeError: 'src/describe-error.ts',
  useToday: 'src/primitives/use-today.ts',
  useCoach: 'src/coach/use-coach.ts',
};

// @games/core and @games/session are on no registry, so their code and types are bundled in from source.
// Calls at the top level are marked pure, so that a host's bundler can drop them.
export const shared: Options = { noExternal: [/^@games\//], splitting: false };

export default defineConfig([
  {
    ...shared,
    format: 'esm',
    entry: { index: publicEntries.index, ...gameEntries },
    splitting: true,
    esbuildPlugins: [esbuildCatalogues, leaveLazyImports],
  },
  {
    ...shared,
    format: 'esm',
    entry: { ...localeEntries, ...lazyEntries },

    esbuildPlugins: [esbuildCatalogues, esbuildWorker, leaveLazyImports],
  },
  {
    ...shared,
    format: 'cjs',
    entry: publicEntries,
    // The ICU parser has no CommonJS build.
    noExternal: [/^@games\//, /^@formatjs\//],
    esbuildPlugins: [esbuildCatalogues, esbuildWorker],
  },
  {
    entry: ['src/styles.css', 'src/styles.layer.css'],
    minify: true,
    target: Object.entries(floor).map(([browser, version]) => browser + version),
  },
]);
