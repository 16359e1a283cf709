import { test as base, expect } from '@playwright/test';
import { addScenario, type ScenarioName } from '../../../sandbox/fleet';
import { type HostVersion, NEWEST_HOST } from '../../../sandbox/hosts';
import { type Options, startSandbox } from '../../../sandbox/server';
import { hostFolder } from '../../../scripts/lib/build';
import { builtExtension } from '../../../scripts/lib/extension';
import { isRecordedKind, kindOfRequest } from '../../support/replies';
import { Dashboard } from './dashboard';
import { watchWorkers } from './traffic';

export interface Edition {
  host: HostVersion;
  prime: boolean;
}

interface Fixtures extends Edition {
  /** Starts a sandbox of the test's own with these clusters. */
  start(clusters: ScenarioName[], options?: Partial<Options>): Promise<Dashboard>;
}

export const test = base.extend<Fixtures>({
  host:  [NEWEST_HOST, { option: true }],
  prime: [true, { option: true }],

  async start({ page, host, prime }, use) {
    const dashboards: Dashboard[] = [];
    const errors: string[] = [];

    // Community Rancher would ask its vendor for news.
    await page.addInitScript(() => localStorage.setItem('rancher-updates-fetch-next', '2999-01-01'));
    await page.addInitScript(watchWorkers);
    page.on('pageerror', (error) => errors.push(`Uncaught ${ error.stack ?? JSON.stringify(error) }`));
    page.on('dialog', (dialog) => errors.push(`A script ran: ${ dialog.message() }`));
    page.on('console', (message) => message.type() === 'error' && errors.push(`${ message.text() } ${ message.location().url }`));

    await use(async(clusters, options) => {
      // Nothing happens after a time: a paused autoscaler exits when its test says so, and the rest is instant.
      const sandbox = await startSandbox({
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

    await page.close();
    await Promise.all(dashboards.map(({ sandbox }) => sandbox.close()));
    expect(unexpected, 'errors in the console').toEqual([]);
    expect([...new Set(kinds)].filter((kind) => !isRecordedKind(kind)), 'requests that no real Rancher has answered').toEqual([]);
    expect(text, 'an untranslated key').not.toMatch(/%[a-z]+\.[\w.-]+%/i);
  },
});

export { expect };
