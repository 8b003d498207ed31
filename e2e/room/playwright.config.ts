import { defineConfig } from '@playwright/test';

// The files here are not named *.spec.ts, which keeps them out of `npm test`.
export default defineConfig({
  testMatch: '*.run.ts',
  outputDir: '../../test-results/room',
  reporter: 'list',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
});
