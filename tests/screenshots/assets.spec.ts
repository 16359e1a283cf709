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

  await page.setViewportSize({ width: 1440, height: 860 });
  await dashboard.openList();
  await expect(await dashboard.openPopover('backoff')).toContainText('timed out');
  await shoot('popover');

  await dashboard.by('edit').click();
  await dashboard.fill('batch', { Minimum: '2', Count: '2', Maximum: '6' });
  await dashboard.fill('workers', { Count: '3' });
  await shoot('editor');
  await page.keyboard.press('Escape');

  await dashboard.openOverview();
  await page.mouse.move(0, 0);
  await expect(dashboard.by('progress')).toContainText('Checked all');
  await shoot('overview');

  await page.setViewportSize({ width: 1440, height: 1600 });
  await dashboard.openTab('backoff');
  await expect(dashboard.by('finding')).toHaveCount(3);
  const { x, y, width } = await dashboard.by('tab').boundingBox();

  await shoot('tab', {
    screenshot: (options) => page.screenshot({ ...options, clip: { x: x - 24, y: y - 76, width: width + 48, height: 880 } }),
  });
});
