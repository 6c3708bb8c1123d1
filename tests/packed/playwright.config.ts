import { defineConfig } from '@playwright/test';
import { quickChromiumOptions } from '../../scripts/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/build-apps.ts',
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: { launchOptions: quickChromiumOptions() },
});
