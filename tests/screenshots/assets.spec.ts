// `npm run screenshots`: the pictures of the README.
import path from 'node:path';
import { ROOT } from '../../scripts/lib/paths';
import { expect, test } from '../browser/support/fixtures';

test('remakes the screenshots', async({ start, page }) => {
  const dashboard = await start([
    'at-max',
    'backoff',
    'eks',
    'manual',
    'native',
    'paused',
    'production',
    'scaling-down',
    'scaling-up',
    'stale',
    'steady',
    'unhealthy',
  ]);
  const shoot = async(name, subject = page) => {
    await dashboard.settle();
    await subject.screenshot({ path: path.join(ROOT, 'assets', `${ name }.png`), animations: 'disabled' });
  };
  /** The part of the page that begins a little above an element. */
  const below = (element, margin, height) => ({
    async screenshot(options) {
      const { x, y, width } = await element.boundingBox();

      await page.screenshot({ ...options, clip: { x: x - 16, y: y - margin, width: width + 32, height } });
    },
  });

  await page.setViewportSize({ width: 1440, height: 860 });
  await dashboard.openList();
  await expect(await dashboard.openPopover('backoff')).toContainText('timed out');
  await shoot('popover');

  await dashboard.by('edit').click();
  await page.setViewportSize({ width: 1440, height: 960 });
  await dashboard.fill('batch', { Minimum: '2', Count: '2', Maximum: '6' });
  await dashboard.fill('workers', { Count: '3' });
  await expect(dashboard.by('forecast')).toHaveAttribute('data-step', 'done');
  await shoot('editor');
  await page.keyboard.press('Escape');

  await dashboard.openOverview();
  await page.mouse.move(0, 0);
  await expect(dashboard.by('progress')).toContainText('Checked all');
  await shoot('overview');

  await page.setViewportSize({ width: 1440, height: 1600 });
  await dashboard.openTab('backoff');
  await expect(dashboard.finding('at-max')).toBeVisible();
  await shoot('tab', below(dashboard.by('tab'), 56, 840));

  const views = dashboard.by('tab').getByRole('tablist');

  await page.setViewportSize({ width: 1440, height: 3200 });
  await dashboard.openTab('production', 'Capacity');
  await page.getByLabel('Add a Deployment, StatefulSet or Job').fill('checkout');
  await page.keyboard.press('Enter');
  await page.getByLabel('Replicas').fill('80');
  await expect(dashboard.by('whatIf')).toContainText('would wait');
  await shoot('capacity', below(views, 6, 720));

  await dashboard.topic('Rehearsal');
  await page.getByLabel('Draining').selectOption('on');
  await expect(dashboard.by('rehearsal')).toContainText('hangs');
  await shoot('rehearsal', below(views, 6, 400));

  await dashboard.view('History');
  await page.getByLabel('Time range').selectOption('7d');
  await dashboard.by('chart').first().locator('.u-over').hover({ position: { x: 880, y: 40 } });
  await shoot('history', below(views, 6, 884));
});
