import { defineConfig } from '@playwright/test';

// The files here are not named *.spec.ts, which keeps them out of `npm test`.
export default defineConfig({
  testMatch: 'ways.ts',
  outputDir: '../../test-results/install',
  reporter: 'list',
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 30_000 },
});
