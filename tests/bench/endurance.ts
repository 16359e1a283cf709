// Leaks.
import { CLUSTER_LIST } from '../../sandbox/server';
import { open, result } from './harness';

/** In the page: counts the extension's own timers and global listeners, and lets the poller's clock be moved. */
const LEDGER = `
  const held = window.held = new Set();
  const isOurs = () => new Error().stack.split('\\n')[3]?.includes('/uiplugins/');
  const now = performance.now.bind(performance);

  window.skew = 0;
  performance.now = () => now() + window.skew;
  for (const kind of ['Timeout', 'Interval']) {
    const [set, clear] = [window['set' + kind], window['clear' + kind]];

    window['set' + kind] = (run, ...rest) => {
      const id = set(() => (kind === 'Timeout' && held.delete(id), run()), ...rest);

      return isOurs() && held.add(id), id;
    };
    window['clear' + kind] = (id) => (held.delete(id), clear(id));
  }
  for (const target of [window, document]) {
    const [add, remove] = [target.addEventListener.bind(target), target.removeEventListener.bind(target)];

    target.addEventListener = (type, listener, options) => {
      isOurs() && held.add(listener);
      options?.signal?.addEventListener('abort', () => held.delete(listener));
      add(type, listener, options);
    };
    target.removeEventListener = (type, listener, options) => (held.delete(listener), remove(type, listener, options));
  }
`;

const ELSEWHERE = '/dashboard/about';
const TAB = `${ CLUSTER_LIST }/fleet-default/at-max#autoscaler`;

// From within the page, so that the driver keeps nothing of it alive.
const shown = (page, selector, text) => page.evaluate((wanted) => window.when(...wanted), [selector, text]);
const click = (page, selector) => page.evaluate((wanted) => document.querySelector(wanted).click(), selector);

/** The bytes of the page's objects. Compiled code goes on growing for long, and the browser keeps each reply for its driver. */
async function objectBytes(page) {
  const session = await page.context().newCDPSession(page);
  const chunks = [];

  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  await session.detach();
  const { nodes, snapshot: { meta: { node_fields: fields, node_types: [types] } } } = JSON.parse(chunks.join(''));
  let bytes = 0;

  for (let node = 0; node < nodes.length; node += fields.length) {
    bytes += ['code', 'native'].includes(types[nodes[node]]) ? 0 : nodes[node + fields.indexOf('self_size')];
  }

  return bytes;
}

export async function endurance(browser) {
  // Without latency, or a thousand polls would take many minutes.
  const dashboard = await open(browser, { latency: 0, script: LEDGER });
  const { page } = dashboard;
  const polls = () => dashboard.requests(/configmaps/).length;
  let heldWhileOpen;

  async function visit(times) {
    for (let count = 0; count < times; count++) {
      await click(page, '[data-testid="btn-autoscaler"]');
      for (const view of ['nodes', 'events']) {
        await click(page, `#autoscaler [role="tab"][id$="${ view }"]`);
        for (const until = polls() + 5; polls() < until;) {
          await page.evaluate(() => (window.skew += 12_000) && window.setHidden(false));
          await page.waitForTimeout(40);
        }
      }
      heldWhileOpen = await page.evaluate(() => window.held.size);
      await click(page, '[data-testid="btn-machine-pools"]');
    }
    await dashboard.settle();

    return objectBytes(page);
  }

  await dashboard.load(TAB);
  await shown(page, '#autoscaler tbody tr');
  // Caches and tables have reached their size by then.
  const before = await visit(50);
  const change = 100 * (await visit(100) / before - 1);

  await dashboard.go(ELSEWHERE);
  await page.waitForTimeout(1000);
  const held = await page.evaluate(() => window.held.size);

  await dashboard.close();

  return [
    result('1,000 polls and 100 visits: objects on the heap', `${ change > 0 ? '+' : '' }${ change.toFixed(1) }%`, '≤ +5%', change <= 5),
    result(
      'Timers and listeners left after leaving the page',
      `${ held } (${ heldWhileOpen } while open)`,
      '0',
      held === 0 && heldWhileOpen > 0,
    ),
  ];
}
