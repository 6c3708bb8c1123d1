import { defineConfig } from 'tsup';

// Vite builds the scripts. This adds their types, with core's bundled in.
export default defineConfig({
  entry: ['src/games.ts'],
  format: 'esm',
  dts: { only: true },
  silent: true,
});
