import { defineConfig } from 'vitest/config';

import { alias } from './vite.config.js';

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['test/**/*.test.js'],
    globalSetup: 'test/support/find-browser.js',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
