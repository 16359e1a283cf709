import { defineConfig } from '@playwright/test';
import { HOST_VERSIONS } from './sandbox/hosts';
import { CHROMIUM_ARGS } from './scripts/lib/chromium';
import type { Edition } from './tests/browser/support/fixtures';

/** Only to end a test that hangs. A shorter limit would time the tests, and fail on a busy machine. */
const PATIENCE_MS = 60_000;

/** A test's page is gone before the last optimising of its code has paid off. */
const SHORT_LIVED = '--js-flags=--no-turbofan --no-flush-bytecode';

// Run through `npm test` and the other scripts, which build what these tests load.
export default defineConfig<Edition>({
  testDir:       'tests/browser',
  fullyParallel: true,
  forbidOnly:    true,
  workers:       3,
  timeout:       4 * PATIENCE_MS,
  expect:        { timeout: PATIENCE_MS },
  reporter:      'list',
  use:           {
    viewport:      { width: 1440, height: 1000 },
    actionTimeout: PATIENCE_MS,
    screenshot:    'only-on-failure',
    launchOptions: { executablePath: process.env.CHROME_BIN, args: [...CHROMIUM_ARGS, SHORT_LIVED] },
  },
  projects: [
    { name: 'browser' },
    { name: 'package', testDir: 'tests/package' },
    { name: 'screenshots', testDir: 'tests/screenshots' },
    ...HOST_VERSIONS.flatMap((host) => [true, false].map((prime) => ({
      name: `${ host }-${ prime ? 'prime' : 'community' }`, testMatch: 'flows.spec.ts', use: { host, prime }
    }))),
  ],
});
