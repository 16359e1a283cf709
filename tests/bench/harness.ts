import { addFiller, addScenario } from '../../sandbox/fleet';
import { NEWEST_HOST } from '../../sandbox/hosts';
import { startSandbox } from '../../sandbox/server';
import { hostFolder } from '../../scripts/lib/build';
import { builtExtension } from '../../scripts/lib/extension';
import { Dashboard } from '../browser/support/dashboard';

export const LATENCY = 100;

export const median = (numbers) => [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
export const ms = (time) => `${ Math.round(time) } ms`;

export const result = (measure, value, target, holds) => ({ measure, value, target, holds });

/**
 * The page's longest task while `work` lasts. It is judged by its time on the processor: on two cores, the page also
 * waits its turn behind the workers and the sandbox.
 */
export async function longestTask(label, page, work) {
  const browser = page.context().browser();

  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const pages = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ pid, tid }) => `${ pid }/${ tid }`));
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === 'RunTask' && pages.has(`${ pid }/${ tid }`));
  const [busy, elapsed] = ['tdur', 'dur'].map((field) => tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000);

  return result(`${ label }: longest task`, `${ ms(busy) } (${ ms(elapsed) } by the clock)`, '≤ 50 ms', busy > 0 && busy <= 50);
}

/** In the page: `when(selector, text)` is the time at which such an element was first laid out. */
const PROBES = `
  window.when = (selector, text = '') => new Promise((resolve, reject) => {
    AbortSignal.timeout(120000).onabort = () => reject(new Error('There is no ' + selector));
    const look = () => {
      if ([...document.querySelectorAll(selector)].some((element) => element.textContent.includes(text) && element.checkVisibility())) {
        observer.disconnect();
        resolve(performance.now());
      }
    };
    const observer = new MutationObserver(look);

    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
  window.setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
`;

const EMPTY = `window['${ builtExtension.name }-${ builtExtension.version }'] = { default() {} };`;

/** A sandbox and a page of its own. The fleet is `at-max`, `local` and as many others as make up the size. */
export async function open(
  browser,
  { ours = true, isEmpty = false, size = 2, latency = LATENCY, cacheable = true, script = '', host = NEWEST_HOST } = {},
) {
  const sandbox = await startSandbox({
    dashboard: hostFolder(host),
    host,
    extension: ours ? { ...builtExtension, cacheable, ...isEmpty && { read: async() => Buffer.from(EMPTY) } } : undefined,
    latency,
    theme:     'light',
  });
  const page = await browser.newPage({ viewport: { width: 1440, height: 1000 } });

  ['local', 'at-max'].forEach((name) => addScenario(sandbox.world, name));
  addFiller(sandbox.world, size - 2);
  page.setDefaultTimeout(120_000);
  await page.addInitScript(PROBES + script);

  return Object.assign(new Dashboard(page, sandbox), {
    async load(path) {
      await page.goto('about:blank');
      await page.goto(sandbox.origin + path, { waitUntil: 'commit' });
    },
    async heap() {
      const session = await page.context().newCDPSession(page);

      await session.send('HeapProfiler.collectGarbage');
      await session.send('HeapProfiler.collectGarbage');

      return (await session.send('Runtime.getHeapUsage').finally(() => session.detach())).usedSize;
    },
    close: () => page.close().then(sandbox.close),
  });
}

export function peakInFlight(requests) {
  const edges = requests
    .flatMap(({ startedAt, endedAt = Infinity }) => [
      [startedAt, 1],
      [endedAt, -1],
    ])
    .sort(([a], [b]) => a - b);
  let open = 0;

  return Math.max(...edges.map(([, change]) => (open += change)));
}
