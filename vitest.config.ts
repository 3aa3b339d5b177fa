import { defineConfig } from 'vitest/config';

import { alias } from './vite.config.js';

/** These need only the engine's build, and together take under a minute. */
const QUICK = [
  'test/{elements,locales}/*.test.js',
  'test/records/!(openings|real-files).test.js',
  'test/rules/!(properties).test.js',
  'test/engine/{knowledge,networks,plan,signatures,time,worker}.test.js',
  'test/bench/{statistics,typescript}.test.js',
  'test/teaching/{lesson-answers,lessons}.test.js',
];

export default defineConfig({
  resolve: { alias },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: QUICK,
          // The files share their modules, which saves a second each. So none of them may mock one.
          isolate: false,
          expect: { requireAssertions: true },
        },
      },
      {
        extends: true,
        test: {
          name: 'slow',
          include: ['test/**/*.test.js'],
          exclude: QUICK,
          globalSetup: 'test/support/find-browser.js',
        },
      },
    ],
  },
});
