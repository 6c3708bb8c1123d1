import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.*', '**/e2e/**', '**/testing/**', 'tests/**'];

export default defineConfig(
  {
    ignores: [
      '**/{dist,out,out-*,.next,.scratch,storybook-static,test-results}/',
      '**/next-env.d.ts',
      'tests/packed/apps/released/docs/',
    ],
  },
  js.configs.recommended,
  tseslint.configs.strict,
  jsxA11y.flatConfigs.recommended,
  { ...reactHooks.configs.flat.recommended, ignores: ['**/e2e/**'] },
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // Typed arrays in hot loops are indexed within bounds that the loops themselves set.
    files: ['packages/core/{src/solver,tools}/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['apps/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { group: ['**/packages/**'], message: 'Apps use the public entry points.' },
            { group: ['**/progress/storage'], message: 'Pages read through a kind of record.' },
          ],
        },
      ],
    },
  },
);
