import { defaultExclude, defineConfig } from 'vitest/config';
import { viteWorker } from './packages/react/build/worker-plugin.ts';
import { sourceAliases } from './scripts/source-aliases.ts';

const exhaustive = '{packages,apps}/*/src/**/*.exhaustive.test.ts';

export default defineConfig({
  plugins: [viteWorker],
  resolve: { alias: sourceAliases },
  test: {
    // The default leaves one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    // Generous, because some tests play every secret and none is about time.
    testTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{packages,apps}/*/src/**/*.test.ts', '{scripts,manual,examples}/**/*.test.ts'],
          exclude: [...defaultExclude, exhaustive],
        },
      },
      { extends: true, test: { name: 'exhaustive', include: [exhaustive] } },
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
