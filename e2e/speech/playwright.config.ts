import { defineConfig } from '@playwright/test';

// The files here are not named *.spec.ts, which keeps them out of `npm test`.
export default defineConfig({
  testMatch: 'aloud.ts',
  outputDir: '../../test-results/speech',
  reporter: 'list',
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 20_000 },
});
