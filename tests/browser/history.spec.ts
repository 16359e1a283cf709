import fs from 'node:fs';
import { load } from 'js-yaml';
import { recordedExchanges } from '../../sandbox/api/prometheus';
import { MONITORING } from '../../sandbox/fleet/production';
import { FAILED_REQUEST } from './support/dashboard';
import { expect, test } from './support/fixtures';

const QUERIES = /\/proxy\//;
const chartNames = (dashboard) => dashboard.by('chart').evaluateAll((charts) => charts.map((chart) => chart.dataset.chart));

test('History asks only while it is open, keeps its range in the URL, and shares one cursor', async({ start, page }) => {
  const dashboard = await start(['production']);

  await page.clock.install();
  await dashboard.openTab('production');
  await dashboard.settle();
  expect(dashboard.requests(/services/)).toEqual([]);
  await dashboard.view('History');
  await page.getByLabel('Time range').selectOption('30d');
  await expect(page).toHaveURL(/range=30d/);
  await dashboard.settle();
  dashboard.sandbox.requests.length = 0;
  await page.reload();
  await expect.poll(() => chartNames(dashboard)).toEqual(['nodes', 'pools', 'waiting', 'cpu', 'memory']);
  await dashboard.settle();
  expect(dashboard.requests(QUERIES)).toHaveLength(8);

  await dashboard.by('chart').first().locator('.u-over').hover();
  await expect(dashboard.by('chart').last().locator('.time')).toHaveText(/\w+ \d+, \d/);
  expect(new Set(await dashboard.by('chart').locator('.time .u-value').allTextContents()).size).toBe(1);

  await dashboard.view('Events');
  await dashboard.skip(4 * 3600);
  expect(dashboard.requests(QUERIES)).toHaveLength(8);
});

test('the table and the CSV keep gaps, and the evidence leads to the editor', async({ start, page }) => {
  const dashboard = await start(['production']);
  const evidence = dashboard.by('evidence').and(page.locator('[data-subject="web-a"]'));

  await dashboard.openTab('production', 'History');
  await page.getByLabel('Time range').selectOption('30d');
  await expect(evidence).toContainText('Over 29 days: a maximum of 8 for “web-a”.');
  const lines = fs.readFileSync(await dashboard.download(dashboard.button('Download CSV')), 'utf8').trim().split('\r\n');

  expect([lines.length, lines.filter((line) => /^"[^"]+",+$/.test(line)).length]).toEqual([241, 2]);
  await page.getByText('The figures as a table').click();
  await expect(page.getByRole('group', { name: 'The figures as a table' }).locator('tbody tr')).toHaveCount(240);
  await dashboard.button('Open in the editor', evidence).click();
  await expect(dashboard.field('web-a', 'Maximum')).toHaveValue('8');
});

test('one of several servers can be chosen', async({ start, page }) => {
  const dashboard = await start(['production']);

  dashboard.world.workload('production').services = [{ ...MONITORING, metadata: { name: 'other', namespace: 'ops' } }, MONITORING];
  await dashboard.openTab('production', 'History');
  await expect(page.getByLabel('Prometheus', { exact: true })).toHaveValue(/^cattle-monitoring-system/);
  await page.getByLabel('Prometheus', { exact: true }).selectOption('ops/other');
  await expect.poll(() => dashboard.requests(/ops\/services\/http:other:9090/).length).toBe(8);
  await expect(page).toHaveURL(/prometheus=ops\/other/);
});

test('a refused query is named, and the other charts stay', async({ start }) => {
  const dashboard = await start(['production']);

  dashboard.world.workload('production').exchanges = recordedExchanges('production')
    .filter(({ parameters }) => !parameters.query.includes('resource="memory"'));
  dashboard.expectedErrors.push(FAILED_REQUEST);
  await dashboard.openTab('production', 'History');
  await expect(dashboard.by('historyView'))
    .toContainText(/did not answer the query for requested memory.*The sandbox has no recorded reply/);
  await expect(dashboard.by('evidence').first()).toBeVisible();
});

test('a user without the right to the proxy is told which right that is', async({ start }) => {
  const dashboard = await start(['production'], { role: 'viewer' });

  await dashboard.openTab('production', 'History');
  await expect(dashboard.by('historyView')).toContainText(/You may not reach Prometheus.*get services\/proxy \(cattle-monitoring-system\)/);
  expect(dashboard.requests(QUERIES)).toEqual([]);
});

test('without Prometheus, History has the last hour and how long machines took', async({ start }) => {
  const dashboard = await start(['scaling-up', 'steady']);

  await dashboard.openTab('scaling-up', 'History');
  await expect(dashboard.by('historyView')).toContainText('No Prometheus was found');
  await expect.poll(() => chartNames(dashboard)).toEqual(['pools']);
  await expect(dashboard.by('historyView')).toContainText('▲ Scale-up');
  await expect(dashboard.by('arrivals')).toContainText('newest machines took a median of');
  await dashboard.view('Summary');
  await expect(dashboard.by('history', dashboard.pool('workers'))).toBeVisible();
  await expect(dashboard.by('history', dashboard.pool('batch'))).toBeHidden();
});

test('Setup offers alerts for this cluster, and says what is collected', async({ start, page }) => {
  const dashboard = await start(['production', 'steady']);
  const downloaded = async(name) =>
    load(fs.readFileSync(await dashboard.download(dashboard.button('Download', page.getByRole('group', { name }))), 'utf8'));

  await dashboard.openTab('production', 'Setup');
  await expect(dashboard.by('alerts').locator('[data-alert="Silent"]')).toContainText('Yes');
  const { metadata, spec: { groups: [{ rules }] } } = await downloaded('PrometheusRule');

  expect([metadata.labels, rules.length, rules[1].expr])
    .toEqual([{ release: 'rancher-monitoring' }, 6, expect.stringContaining('offset 15m')]);
  await page.goto(rules.at(-1).annotations.runbook_url);
  await expect(dashboard.by('chart').first()).toBeVisible();

  await dashboard.openTab('steady', 'Setup');
  await expect(dashboard.by('alerts').locator('[data-alert="Silent"]')).toContainText('Unknown');
  expect((await downloaded('PodMonitor')).spec.selector).toEqual({ matchLabels: { 'app.kubernetes.io/instance': 'cluster-autoscaler' } });
  expect(dashboard.requests(/^(PATCH|PUT|POST(?!.*accessreviews))/)).toEqual([]);
});
