import { defineConfig } from '@playwright/test';

// The file is not named *.spec.ts, which keeps it out of `npm test`.
export default defineConfig({
  testMatch: 'screens.ts',
  outputDir: '../../test-results/screens',
  reporter: 'list',
  workers: 1,
  timeout: 180_000,
});
