import { defineConfig } from 'vitest/config';
import { sourceAliases } from '../../scripts/source-aliases.ts';

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../../node_modules/.cache/server',
  resolve: { alias: sourceAliases },
  test: {
    globalSetup: 'cluster.ts',
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
