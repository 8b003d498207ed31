import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: 'out/cache/vite',
  test: {
    testTimeout: 60_000,
    include: ['**/*.test.ts'],
    exclude: ['**/node_modules/**', '.cache/**', 'dist/**', 'e2e/**', 'out/**'],
  },
});
