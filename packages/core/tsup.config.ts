import { defineConfig, type Options } from 'tsup';

export const library: Options = {
  entry: {
    index: 'src/index.ts',
    mastermind: 'src/mastermind/index.ts',
    'bug-buster': 'src/bug-buster/index.ts',
    solver: 'src/solver/index.ts',
    puzzle: 'src/puzzle/index.ts',
    safari: 'src/safari/index.ts',
    daily: 'src/daily/index.ts',
    progress: 'src/progress/index.ts',
  },
  format: ['esm', 'cjs'],
  external: [/^@games\/core\//],
};

export default defineConfig({ ...library, clean: true });
