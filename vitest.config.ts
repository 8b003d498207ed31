import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: 'out/cache/vite',
  test: {
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: '100%',
    testTimeout: 60_000,
    include: ['**/*.test.ts'],
    exclude: ['**/node_modules/**', '.cache/**', 'dist/**', 'e2e/**', 'out/**'],
  },
});
