import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { quickChromiumOptions } from '../scripts/chromium.ts';

export default defineConfig({
  plugins: [storybookTest({ configDir: import.meta.dirname })],
  // Found late, these would make Vite reload the page in the middle of a test.
  optimizeDeps: {
    include: [
      'dequal/lite',
      'valibot',
      'pure-rand/generator/xoroshiro128plus',
      'react/jsx-dev-runtime',
      'react-error-boundary',
      'prettier/standalone',
      'prettier/plugins/babel',
      'prettier/plugins/estree',
      'storybook/theming/create',
    ],
  },
  test: {
    testTimeout: 60_000,
    // Otherwise each file of stories loads Storybook, axe and every module of the games again.
    isolate: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: quickChromiumOptions() }),
      instances: [{ browser: 'chromium' }],
    },
  },
});
