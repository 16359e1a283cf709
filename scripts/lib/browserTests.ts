import type { HostVersion } from '../../sandbox/hosts';
import { buildExtension, buildHost } from './build';
import { ensureChromium } from './chromium';
import { bin } from './paths';
import { run } from './process';

/** Builds what the tests need, and returns the browser's path. */
export async function prepareBrowser(hosts: readonly HostVersion[]): Promise<string> {
  const [browser] = await Promise.all([ensureChromium(), buildExtension(), ...hosts.map(buildHost)]);

  return browser;
}

/** Runs projects of playwright.config.ts. */
export async function runBrowserTests(projects: string[], hosts: readonly HostVersion[], args: string[] = []): Promise<void> {
  const env = { CHROME_BIN: await prepareBrowser(hosts) };

  await run(bin('playwright'), ['test', ...args, ...projects.map((project) => `--project=${ project }`)], { env });
}
