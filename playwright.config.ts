import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { BUILD } from './tests/support/build.ts';
import { chromiumOptions } from './tests/support/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: join(BUILD, 'test-results'),
  globalSetup: './tests/support/build.ts',
  fullyParallel: true,
  // One more than a small machine has cores, since a test spends much of its time waiting for frames.
  workers: 3,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, so that a busy machine fails nothing: speed belongs to the benchmark.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // It fetches all of the app's code, which is slow. The tests that are about it allow it.
    serviceWorkers: 'block',
    // The shell opens no browser window round each page, so it is much quicker.
    launchOptions: chromiumOptions('chromium-headless-shell', 'chrome-headless-shell'),
  },
});
