import { defaultExclude, defineConfig } from 'vitest/config';
import { viteWorker } from './packages/react/build/worker-plugin.ts';
import { sourceAliases } from './scripts/source-aliases.ts';

const exhaustive = '{packages/*/src,apps/*/src,scripts}/**/*.exhaustive.test.ts';
/** These read `dist`. */
const built = ['scripts/{api,hover-text,size}.test.ts', 'apps/terminal/src/cli.test.ts'];

// From Node 25, a `localStorage` that does not work hides jsdom's. Node 20 refuses this flag.
const withoutNodeStorage = ['--no-experimental-webstorage'].filter((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
);

export default defineConfig({
  plugins: [
    viteWorker,
    {
      // Only the site's own loader can cut a catalogue down, so tests get all of it.
      name: 'whole-catalogue',
      enforce: 'pre',
      resolveId(id, importer) {
        return id.endsWith('.json?shared') ? this.resolve(id.split('?')[0] ?? id, importer) : null;
      },
    },
  ],
  resolve: { alias: sourceAliases },
  test: {
    // The default leaves one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    // No test mocks a module, so one copy of the source serves a worker's files, and stays warm.
    isolate: false,
    execArgv: withoutNodeStorage,
    // Generous, because no test is about time.
    testTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{packages,apps}/*/src/**/*.test.ts', '{scripts,manual,examples}/**/*.test.ts'],
          exclude: [...defaultExclude, exhaustive, ...built],
        },
      },
      { extends: true, test: { name: 'built', include: built } },
      // In CI these give way to the browser tests, so they may wait for any time.
      { extends: true, test: { name: 'exhaustive', include: [exhaustive], testTimeout: 0 } },
      {
        extends: true,
        test: {
          name: 'dom',
          environment: 'jsdom',
          include: ['{packages,apps}/*/src/**/*.test.tsx', 'examples/**/*.test.tsx'],
          setupFiles: ['packages/react/src/testing/setup.ts'],
        },
      },
    ],
  },
});
