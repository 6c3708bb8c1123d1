import { defineConfig } from 'vitest/config';
import { sourceAliases } from '../../scripts/source-aliases.ts';

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../../node_modules/.cache/engines',
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
