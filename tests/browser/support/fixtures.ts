import { test as base, expect } from '@playwright/test';
import { addScenario, type ScenarioName } from '../../../sandbox/fleet';
import { type HostVersion, NEWEST_HOST } from '../../../sandbox/hosts';
import { type Options, type Sandbox, startSandbox } from '../../../sandbox/server';
import { hostFolder } from '../../../scripts/lib/build';
import { builtExtension } from '../../../scripts/lib/extension';
import { isRecordedKind, kindOfRequest } from '../../support/replies';
import { Dashboard } from './dashboard';
import { clearStorage, returnPage, takePage } from './warmPage';

export interface Edition {
  host: HostVersion;
  prime: boolean;
}

interface Fixtures extends Edition {
  /** Starts a sandbox of the test's own with these clusters. */
  start(clusters: ScenarioName[], options?: Partial<Options>): Promise<Dashboard>;
}

let lastPort = 0;

/** The browser's cache goes by the port. That is taken where a test has two sandboxes. */
async function startAsBefore(options: Options): Promise<Sandbox> {
  const sandbox = await startSandbox({ ...options, port: lastPort }).catch(() => startSandbox(options));

  lastPort ||= Number(new URL(sandbox.origin).port);

  return sandbox;
}

export const test = base.extend<Fixtures>({
  host:  [NEWEST_HOST, { option: true }],
  prime: [true, { option: true }],

  async page({ browser, viewport }, use) {
    const page = await takePage(browser);

    await page.setViewportSize(viewport);
    await use(page);
    await returnPage(page);
  },

  context: ({ page }, use) => use(page.context()),

  async start({ page, host, prime }, use) {
    const dashboards: Dashboard[] = [];
    const errors: string[] = [];

    page.on('pageerror', (error) => errors.push(`Uncaught ${ error.stack ?? JSON.stringify(error) }`));
    page.on('dialog', (dialog) => errors.push(`A script ran: ${ dialog.message() }`));
    page.on('console', (message) => message.type() === 'error' && errors.push(`${ message.text() } ${ message.location().url }`));

    await use(async(clusters, options) => {
      // Nothing happens after a time: a paused autoscaler exits when its test says so, and the rest is instant.
      const sandbox = await startAsBefore({
        dashboard:  hostFolder(host),
        extension:  builtExtension,
        theme:      'light',
        shutdownMs: Infinity,
        startupMs:  0,
        loopMs:     0,
        watchMs:    0,
        host,
        prime,
        ...options,
      });

      ['local' as const, ...clusters].forEach((name) => addScenario(sandbox.world, name));
      dashboards.push(new Dashboard(page, sandbox));

      return dashboards.at(-1);
    });

    const unexpected = errors.filter(
      (error) => !dashboards.some(({ expectedErrors }) => expectedErrors.some((pattern) => pattern.test(error))),
    );
    const kinds = dashboards.flatMap((dashboard) => dashboard.requests()).map(({ line }) => kindOfRequest(...line.split(' ')));
    const text = await page.locator('body').innerText();

    await page.removeAllListeners(undefined, { behavior: 'ignoreErrors' });
    for (const { sandbox } of dashboards) {
      await clearStorage(page, sandbox.origin);
      await sandbox.close();
    }
    expect(unexpected, 'errors in the console').toEqual([]);
    expect([...new Set(kinds)].filter((kind) => !isRecordedKind(kind)), 'requests that no real Rancher has answered').toEqual([]);
    expect(text, 'an untranslated key').not.toMatch(/%[a-z]+\.[\w.-]+%/i);
  },
});

export { expect };
