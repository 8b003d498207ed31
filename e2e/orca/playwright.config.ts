import { defineConfig } from '@playwright/test';

// The files here are not named *.spec.ts, which keeps them out of `npm test`.
export default defineConfig({
  testMatch: 'listen.ts',
  outputDir: '../../test-results/orca',
  reporter: 'list',
  // There is one keyboard, and Orca refuses to run twice.
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
});
