import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../.output/test-results',
  globalSetup: './support/get-browser.ts',
  reporter: 'list',
  forbidOnly: true,
  // One more than a small machine has cores, since the two-minute reply only waits.
  workers: 3,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  projects: [
    { name: 'e2e', testDir: 'e2e', fullyParallel: true, grepInvert: /@slow/ },
    { name: 'slow', testDir: 'e2e', fullyParallel: true, grep: /@slow/ },
    { name: 'live', testDir: 'live', workers: 1, timeout: 1_800_000, expect: { timeout: 300_000 } },
    { name: 'pictures', testDir: 'pictures' },
    { name: 'bench', testDir: 'bench', workers: 1, timeout: 900_000 },
  ],
});
