import AxeBuilder from '@axe-core/playwright';
import { CLUSTER_LIST } from '../../sandbox/server';
import { editCluster } from '../../sandbox/world/controllers';
import { expect, test } from './support/fixtures';

/** Every screen of ours, each in a state that shows as much as it can. */
async function tour(dashboard, check) {
  const { page } = dashboard;
  const worker = dashboard.world.workload('backoff').nodes.at(-1);
  const close = () => page.keyboard.press('Escape');

  await dashboard.openList();
  await expect(await dashboard.openPopover('backoff')).toContainText('timed out');
  await check('list and popover');
  await dashboard.by('edit').click();
  await dashboard.fill('workers', { Minimum: '0', Count: '2' });
  await dashboard.fill('batch', { Minimum: '2' });
  await expect(dashboard.by('warning')).toBeVisible();
  await check('scaling dialog');
  await close();

  await dashboard.openOverview();
  await expect(dashboard.by('progress')).toContainText('Checked all');
  await page.getByRole('checkbox', { name: 'Select all on this page' }).click();
  await check('overview');
  await dashboard.by('pause').click();
  await expect(dashboard.by('bulkResult').first()).toBeVisible();
  await check('pause dialog');
  await close();

  await dashboard.openTab('backoff');
  for (const [view, id] of [
    ['Summary', 'finding'],
    ['Events', 'event'],
    ['Pending pods', 'pending'],
    ['Nodes', 'node'],
    ['Setup', 'setup'],
  ]) {
    await dashboard.view(view);
    await expect(dashboard.by(id).first()).toBeVisible();
    await check(view);
  }
  await dashboard.view('History');
  await expect(dashboard.by('chart')).toBeVisible();
  await check('history without Prometheus');
  await dashboard.openTab('production', 'History');
  await expect(dashboard.by('evidence').first()).toBeVisible();
  await page.getByText('The figures as a table').click();
  await check('history');
  await dashboard.view('Setup');
  await dashboard.by('alerts').locator('summary').first().click();
  await check('alerts');
  await dashboard.view('Capacity');
  await dashboard.button('Type requests').click();
  await page.getByLabel('Every HPA reaches its maximum').check();
  await expect(dashboard.by('whatIf')).toContainText('would wait');
  await check('capacity');
  await dashboard.topic('Savings');
  await expect(dashboard.by('saving').first()).toBeVisible();
  await check('savings');
  await dashboard.topic('Rehearsal');
  await expect(dashboard.by('rehearsal')).toBeVisible();
  await check('rehearsal');
  await dashboard.topic('Spare room');
  await page.getByLabel('Add a Deployment, StatefulSet or Job').fill('checkout');
  await page.keyboard.press('Enter');
  await expect(dashboard.by('spare')).toBeVisible();
  await check('spare room');
  await dashboard.view('Summary');
  await dashboard.button('Edit batch').click();
  await page.getByLabel('Set a new end').check();
  await expect(dashboard.by('forecast')).toHaveAttribute('data-step', 'done');
  await check('temporary bounds');
  await close();
  await dashboard.openTab('native', 'Setup');
  await dashboard.button('Edit machine names of native-control').click();
  await expect(dashboard.by('preview')).toBeVisible();
  await check('naming dialog');
  await close();
  await dashboard.openTab('no-access', 'Events');
  await expect(dashboard.by('failed')).toBeVisible();
  await check('no access');
  await dashboard.openTab('manual');
  await check('get started');
  for (const [screen, where] of [['card', ''], ['pod', 'pod/default/huge-jn6dq'], ['node', `node/${ worker.metadata.name }`]]) {
    await dashboard.explore('backoff', where);
    await expect(dashboard.by('answer')).toBeVisible();
    await check(screen);
  }
  await dashboard.openForm('backoff');
  await check('form');
}

const CLUSTERS = ['backoff', 'native', 'no-access', 'manual', 'paused', 'production', 'stale'];

async function violations(dashboard) {
  const { page } = dashboard;
  const inDialog = await dashboard.by('dialog').isVisible();

  await page.evaluate(() => Promise.allSettled(
    document.getAnimations().filter((animation) => animation instanceof CSSTransition).map(({ finished }) => finished),
  ));
  const found = await new AxeBuilder({ page }).setLegacyMode().include(inDialog ? '[aria-modal]' : '.autoscaling-ui').analyze();

  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${ id }: ${ html.slice(0, 160) } ${ any[0]?.message }`));
}

const overflowing = (page) => page.locator('.autoscaling-ui, .autoscaling-ui :is(td, li, p, .stack, .across)').evaluateAll((elements) => {
  // The dashboard's own pages have a minimum width, so what is in one is held to that page.
  const hostFrames = 'main .tab-container, [data-testid="autoscaling-form"], .extension-card, div:has(> div > section.boxed)';

  return elements.filter((element) => {
    // A table may scroll sideways in its own frame when zoomed, as WCAG allows; the list around our cell is the dashboard's.
    const isFramed = element.closest('.table-frame, .figures, .sortable-table');
    const limit = Math.max(window.innerWidth, element.closest(hostFrames)?.getBoundingClientRect().right ?? 0);
    const sticksOut = !isFramed && element.getBoundingClientRect().right > limit + 1;

    return element.clientWidth > 0 && (sticksOut || element.scrollWidth > element.clientWidth + 1);
  }).map((element) => element.outerHTML.slice(0, 140));
});

const scrollingTables = (page) =>
  page.locator('.table-frame').evaluateAll((frames) => frames.filter((frame) => frame.scrollWidth > frame.clientWidth).length);

// 1280 px at 200% zoom is a viewport of 640.
for (const [theme, width, morePools] of [['light', 1280, 47], ['dark', 640, 2]]) {
  test(`in ${ theme } at ${ width } px, with long names, axe finds nothing and nothing overflows`, async({ start, page }) => {
    const dashboard = await start(CLUSTERS, { theme });
    const longName = (index) => String(index).padStart(63, 'x');

    editCluster(dashboard.world, 'backoff', (pools) =>
      pools.unshift(
        ...Array.from({ length: morePools }, (_, index) => ({ ...pools[0], name: longName(index), autoscalingMaxSize: 1000 })),
      ));
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: width * 0.625 });
    await tour(dashboard, async(screen) => {
      expect.soft([...await violations(dashboard), ...await overflowing(page)], screen).toEqual([]);
      if (width === 1280) {
        expect.soft(await scrollingTables(page), screen).toBe(0);
      }
    });
  });
}

test('on a laptop, a link to each view shows its first row, and the editor shows all seven pools', async({ start, page }) => {
  const dashboard = await start(['production', 'backoff']);
  const links = [
    ['backoff', 'summary', 'finding'],
    ['backoff', 'pending', 'pending'],
    ['backoff', 'events', 'event'],
    ['production', 'nodes', 'node'],
    ['production', 'history', 'chart'],
    ['production', 'setup', 'setup'],
    ['production', 'capacity&topic=savings', 'saving'],
    ['production', 'capacity&whatIf=Deployment/store/checkout/80', 'whatIf'],
  ];

  await page.setViewportSize({ width: 1280, height: 800 });
  for (const [cluster, view, firstRow] of links) {
    await page.goto(`${ dashboard.sandbox.origin }${ CLUSTER_LIST }/fleet-default/${ cluster }?view=${ view }#autoscaler`);
    await expect(dashboard.by(firstRow).first(), view).toBeInViewport({ ratio: firstRow === 'setup' ? 0.2 : 0.99 });
  }

  await page.setViewportSize({ width: 900, height: 800 });
  for (const view of ['Summary', 'Nodes', 'Capacity', 'Events']) {
    await dashboard.view(view);
    await dashboard.settle();
    await expect(dashboard.button('Download snapshot'), `${ view } at 900 px`).toBeInViewport({ ratio: 0.99 });
  }

  await page.setViewportSize({ width: 1280, height: 800 });
  await dashboard.by('edit').click();
  await expect(dashboard.by('poolEditor')).toHaveCount(7);
  for (const pool of await dashboard.by('poolEditor').all()) {
    await expect(pool).toBeInViewport({ ratio: 0.99 });
  }
  await dashboard.field('web-a', 'Minimum').press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expect(dashboard.field('web-b', 'Count')).toBeFocused();
});

test('a whole incident works by keyboard alone, and each change of state is announced once', async({ start, page }) => {
  const dashboard = await start(['at-max']);
  const tabTo = async(target) => {
    await expect(target).toBeEnabled();
    for (let presses = 0; presses < 80 && !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      await page.keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  };
  const press = async(target) => {
    await tabTo(target);
    await page.keyboard.press('Enter');
  };

  await page.emulateMedia({ reducedMotion: 'reduce' });
  const release = dashboard.hold(/^PATCH/);

  await dashboard.openList();
  await press(dashboard.by('cell', dashboard.row('at-max')).getByRole('button'));
  await press(page.getByRole('link', { name: 'Open details' }));
  await dashboard.expectState('at-max');
  await dashboard
    .by('tab')
    .getByRole('status')
    .evaluate((region) => {
      window.announced = [];
      new MutationObserver(() => window.announced.push(region.textContent.trim())).observe(region, {
        subtree:       true,
        childList:     true,
        characterData: true,
      });
    });

  await tabTo(page.getByRole('tab', { name: 'Summary' }));
  await page.keyboard.press('ArrowLeft');
  await expect(dashboard.by('setup')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await press(dashboard.button('Raise max', dashboard.by('pending')));
  await tabTo(dashboard.field('workers', 'Maximum'));
  await page.keyboard.type('8');
  await page.keyboard.press('Enter');
  await expect(dashboard.by('save').locator('.icon-spin')).toHaveCSS('animation-name', 'none');
  release();
  await dashboard.expectState('pods-waiting');
  expect(dashboard.sizes('at-max', 'workers')).toEqual([1, 4, 8]);

  await press(dashboard.by('pause'));
  await tabTo(page.getByLabel('Reason (optional)'));
  await page.keyboard.press('Enter');
  await expect(dashboard.by('resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await dashboard.expectState('pods-waiting');
  expect(await page.evaluate(() => window.announced)).toEqual(['Pods waiting', 'Pausing', 'Pods waiting']);
});
