// One page for the tests of a worker. A new one would read and compile the dashboard again, which is half of a short test.
import type { Browser, Page } from '@playwright/test';
import { watchWorkers } from './traffic';

let kept: Page | undefined;

async function newPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage();

  // Community Rancher would ask its vendor for news.
  await page.addInitScript(() => location.host && localStorage.setItem('rancher-updates-fetch-next', '2999-01-01'));
  await page.addInitScript(watchWorkers);

  return page;
}

/** From a page without scripts, since the dashboard would write there again. */
export async function clearStorage(page: Page, origin: string): Promise<void> {
  await page.goto(`${ origin }/v1/uiplugins`);
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
}

/** Takes back all else that a test can leave behind, but for the cached files. */
async function reset(page: Page): Promise<void> {
  const context = page.context();
  const session = await context.newCDPSession(page);

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goto('about:blank');
  await session.send('Page.resetNavigationHistory');
  await session.detach();
  await context.clearCookies();
  await context.clearPermissions();
  await page.emulateMedia({ reducedMotion: null });
  await page.mouse.move(0, 0);
}

export async function takePage(browser: Browser): Promise<Page> {
  kept ??= await newPage(browser);

  return kept;
}

/** A clock that was installed cannot be removed, so that page is not kept. */
export async function returnPage(page: Page): Promise<void> {
  if (await page.evaluate(() => '__pwClock' in window)) {
    kept = undefined;
    await page.close();
  } else {
    await reset(page);
  }
}
