import { defineConfig } from 'vite';
import floor from '../../scripts/browser-floor.json' with { type: 'json' };
import { sourceAliases } from '../../scripts/source-aliases.ts';
import { viteCatalogues } from '../react/build/catalogue-plugin.ts';
import { viteWorker } from '../react/build/worker-plugin.ts';
import { dataFiles } from './manifest.ts';

// Vite, because esbuild would put all four games in one chunk.
export default defineConfig({
  plugins: [viteCatalogues, viteWorker, dataFiles],
  define: { 'process.env.NODE_ENV': '"production"' },
  logLevel: 'warn',
  resolve: {
    alias: [...sourceAliases, { find: /^react(\/.*)?$/, replacement: 'preact/compat$1' }],
    dedupe: ['preact'],
  },
  build: {
    target: Object.entries(floor).map(([browser, version]) => browser + version),
    lib: { entry: ['src/games.ts', 'src/embed.ts'], formats: ['es'] },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      checks: { moduleLevelDirective: false },
      output: {
        minify: true,
        comments: false,
        entryFileNames: '[name].js',
        chunkFileNames: 'parts/[name]-[hash].js',
      },
    },
  },
});
