// From `npm run package` to a column in the dashboard, outside the checkout, by the steps that Rancher takes.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { load } from 'js-yaml';
import { readBelow } from '../../sandbox/api/files';
import { ROOT } from '../../scripts/lib/paths';
import { expect, test } from '../browser/support/fixtures';

let folder, server, address;

const sh = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: 'utf8' });
const pack = (cwd, out) =>
  spawnSync('npm', ['run', 'package', '--', '--address', address, '--out', path.join(folder, out)], { cwd, encoding: 'utf8' });

async function get(url) {
  const response = await fetch(url);

  expect(response.status, url).toBe(200);

  return Buffer.from(await response.arrayBuffer());
}

test.beforeEach(async() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'extension-repository-'));
  server = http.createServer(async({ url }, response) => {
    const body = await readBelow(path.join(folder, 'served'), url);

    response.writeHead(body ? 200 : 404, url.endsWith('.svg') ? { 'content-type': 'image/svg+xml' } : {}).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  address = `http://127.0.0.1:${ server.address().port }`;
});

test.afterEach(() => {
  server.close();
  fs.rmSync(folder, { recursive: true });
});

function publishOnBranch() {
  const git = (...args) => sh('git', '-C', 'built', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);

  git('init', '-q', '-b', 'gh-pages');
  git('add', '.');
  git('commit', '-q', '-m', 'Release');
  sh('git', 'clone', '-q', '-b', 'gh-pages', `file://${ folder }/built`, 'served');
}

test('installs from the built package, which a clone of a git branch equals', async({ start, page }) => {
  expect(pack(ROOT, 'built').status).toBe(0);
  publishOnBranch();
  expect(sh('diff', '--recursive', '--exclude=.git', 'built', 'served')).toBe('');

  const index = load(String(await get(`${ address }/index.yaml`)));
  const [entry] = index.entries.autoscaler;
  const chart = await get(`${ address }/${ entry.urls[0] }`);

  expect(createHash('sha256').update(chart).digest('hex')).toBe(entry.digest);
  fs.writeFileSync(path.join(folder, 'chart.tgz'), chart);
  expect(sh(process.env.HELM_BIN, 'lint', '--strict', 'chart.tgz')).toContain('0 chart(s) failed');
  const {
    kind,
    spec: { plugin },
  } = load(sh(process.env.HELM_BIN, 'template', 'autoscaler', 'chart.tgz', '--namespace', 'cattle-ui-plugin-system'));

  expect([kind, plugin.metadata['catalog.cattle.io/rancher-version']]).toEqual(['UIPlugin', '>= 2.13.2']);
  const names = String(await get(`${ plugin.endpoint }/files.txt`))
    .trim()
    .split('\n');
  const files = new Map(await Promise.all(names.map(async(name) => [name, await get(`${ plugin.endpoint }/${ name }`)])));

  fs.writeFileSync(path.join(folder, 'files.tgz'), await get(plugin.compressedEndpoint));
  expect(sh('tar', '-tzf', 'files.tgz').split('\n')).toEqual(
    expect.arrayContaining(names.map((name) => `${ plugin.version }/${ name }`)),
  );

  const dashboard = await start(['backoff'], { extension: { ...plugin, read: async(file) => files.get(`plugin/${ file }`) } });

  await dashboard.openList();
  await dashboard.expectState('backoff', 'backoff');

  // Rancher hands the dashboard a repository's index, and each chart's README.
  const links = { index: `${ dashboard.sandbox.origin }/repository/index`, info: `${ dashboard.sandbox.origin }/repository/info` };

  await page.route(links.index, (request) => request.fulfill({ json: index }));
  await page.route(`${ links.info }*`, (request) =>
    request.fulfill({ json: { chart: entry, readme: sh(process.env.HELM_BIN, 'show', 'readme', 'chart.tgz') } }),
  );
  dashboard.world.store.put('catalog.cattle.io.clusterrepo', {
    metadata: { name: 'ours' },
    spec:     { url: address },
    status:   { conditions: [{ type: 'Downloaded', status: 'True' }] },
    links,
  });
  await dashboard.go('/dashboard/c/_/uiplugins#available');
  const card = page.getByTestId(/^item-card-.*autoscaler/).first();

  await expect(card).toContainText(/Cluster Autoscaler.*See what the cluster-autoscaler is doing/s);
  await expect
    .poll(() => card.locator('img').evaluate(({ naturalWidth, src }) => naturalWidth > 0 && src))
    .toBe(`${ address }/assets/icon.svg`);
  await card.click();
  await expect(page.getByText('Pause and resume, with who and why.')).toBeVisible();
});

test('packaging fails when the build does', () => {
  const copy = path.join(folder, 'project');

  ['assets', 'pkg', 'sandbox', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json'].forEach((name) => {
    fs.cpSync(path.join(ROOT, name), path.join(copy, name), {
      recursive: true,
      filter:    (file) => !file.includes('/autoscaler/node_modules'),
    });
  });
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(copy, 'node_modules'));
  fs.writeFileSync(path.join(copy, 'pkg/autoscaler/index.ts'), "import './missing';\n");
  const { status, stderr } = pack(copy, 'built');

  expect([status, fs.existsSync(path.join(folder, 'built'))]).toEqual([1, false]);
  expect(stderr).toMatch(/\.\/missing.*Building the extension failed/s);
});
