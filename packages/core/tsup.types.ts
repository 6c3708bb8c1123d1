import { defineConfig } from 'tsup';
import { library } from './tsup.config.ts';

// Declarations take far longer than code, and playing needs none, so they are a task of their own.
export default defineConfig({
  ...library,
  dts: {
    only: true,
    compilerOptions: { baseUrl: '.', paths: { '@games/core/*': ['src/*/index.ts'] } },
  },
});
