// Ours against the built-in UI, on the same host.
import { TEST_IDS } from '../../pkg/autoscaler/testIds';
import { CLUSTER_LIST } from '../../sandbox/server';
import { median, ms, open, result } from './harness';

const TAB = `${ CLUSTER_LIST }/fleet-default/at-max#autoscaler`;
/** Single loads of the list differ by 10%, and its target is 2%. */
const LIST_RUNS = 21;
const byId = (id) => `[data-testid="${ TEST_IDS[id] }"]`;

/** The two take turns at going first, after one run each to warm the browser's caches. */
async function compare(browser, name, limit, { runs, other = { ours: false }, ...options }, measure) {
  const sides = [await open(browser, options), await open(browser, { ...options, ...other })];
  const times = [[], []];

  for (let run = 0; run <= runs; run++) {
    for (const side of run % 2 ? [1, 0] : [0, 1]) {
      times[side].push(await measure(sides[side], side === 0));
      await sides[side].page.goto('about:blank');
    }
  }
  await Promise.all(sides.map(({ close }) => close()));
  const [ours, theirs] = times.map((list) => list.slice(1));
  // Of neighbouring runs, since the speed of a machine drifts.
  const ratio = median(ours.map((time, run) => time / theirs[run]));

  return [result(name, `${ ratio.toFixed(3) } (${ ms(median(ours)) } and ${ ms(median(theirs)) })`, `≤ ${ limit }`, ratio <= limit)];
}

/** The dashboard waits for any extension's entry script, so a first visit is compared with an empty extension. */
export function listRows(browser) {
  const options = { size: 500, runs: LIST_RUNS, cacheable: false, other: { isEmpty: true } };

  return compare(browser, 'First visit to a list of 500 clusters, beside an empty extension', 1.02, options, async({ page, load }) => {
    await load(CLUSTER_LIST);

    return page.evaluate(() => window.when('tr.main-row'));
  });
}

export const hover = (browser) => compare(browser, 'Hover to a filled popover', 1, { size: 20, runs: 3 }, async(dashboard, ours) => {
  const { page, load } = dashboard;
  const target = dashboard.row('at-max').locator(ours ? '[data-state="at-max"]' : '.autoscaler .icon-checkmark');

  await load(CLUSTER_LIST);
  await target.waitFor();
  await page.waitForTimeout(2000);
  await target.evaluate(
    (element, [selector, text]) => {
      element.addEventListener('mouseover', () => (window.hoveredAt ??= performance.now()));
      window.filled = window.when(selector, text);
    },
    ours ? [byId('popover'), '4 ready'] : ['.popover-card', 'Healthy'],
  );
  await target.hover();
  const time = await page.evaluate(async() => (await window.filled) - window.hoveredAt);

  await page.mouse.move(0, 0);

  return time;
});

/** From following the link, so that every request of either side counts. */
export const tabEvents = (browser) => compare(browser, 'A link to the tab, to visible events', 1, {
  runs: 7,
}, async({ page, load }, ours) => {
  await load(TAB);

  return page.evaluate((rows) => window.when(rows), ours ? byId('event') : '#autoscaler tr.main-row');
});

export async function idleRequests(browser) {
  const [hidden, behind, builtIn] = [await open(browser), await open(browser), await open(browser, { ours: false })];
  // The header's entry is on screen, and goes on reading what the cluster's state rests on.
  const isCounted =
    (dashboard) =>
      ({ line, byExtension }) =>
        dashboard === builtIn
          ? line.includes('/k8s/')
          : byExtension && (dashboard === hidden || !/configmaps|status.phase=Pending|kind!=Pod|machinedeployments/.test(line));

  const counts = await Promise.all(
    [hidden, behind, builtIn].map(async(dashboard) => {
      const {
        page,
        sandbox: { requests },
      } = dashboard;

      await dashboard.load(TAB);
      await page.locator('#autoscaler tbody tr', { hasText: 'Scale-up' }).first().waitFor();
      await (dashboard === hidden ? page.evaluate(() => window.setHidden(true)) : page.getByRole('tab', { name: 'Machine Pools' }).click());
      await page.waitForTimeout(2000);
      const before = requests.length;

      await page.waitForTimeout(60_000);
      await dashboard.close();

      return requests.slice(before).filter(isCounted(dashboard)).length;
    }),
  );

  return [
    result('Requests in a minute, window hidden', counts[0], '0', counts[0] === 0),
    result('Requests in a minute for the tab, another selected', `${ counts[1] } (built-in: ${ counts[2] })`, '0', counts[1] === 0),
  ];
}
