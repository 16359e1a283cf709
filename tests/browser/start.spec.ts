// `npm start`, as a user runs it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from '../../scripts/lib/paths';
import { expect, test } from './support/fixtures';

const RECORDINGS = 'sandbox/recordings';
const start = (...args) => ['start', '--silent', '--', ...args];

test('prints a URL that shows the snapshots, refuses a busy port in one line, and stops on Ctrl-C', async({ page }) => {
  const snapshots = ['03-scaling-up', '05-backoff-after-timeout'].flatMap((name) => ['--snapshot', `${ RECORDINGS }/${ name }.json`]);
  const npm = spawn('npm', start('--port', '0', ...snapshots), { cwd: ROOT, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(npm, 'exit');

  try {
    const [url] = /http:\S+/.exec(String(await once(npm.stdout, 'data')));
    const { port } = new URL(url);

    await page.goto(url);
    for (const [name, state] of [
      ['03-scaling-up', 'scaling-up'],
      ['05-backoff-after-timeout', 'backoff'],
    ]) {
      await expect(page.getByRole('row', { name }).getByTestId('autoscaling-state')).toHaveAttribute('data-state', state);
    }
    expect(spawnSync('npm', start('--port', port), { cwd: ROOT, encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: `Port ${ port } is in use; choose another with --port.\n`,
    });
  } finally {
    process.kill(-npm.pid, 'SIGINT');
  }
  expect(await exited).toEqual([0, null]);
});

test('refuses a bad snapshot in one line', () => {
  const { status, stderr } = spawnSync('npm', start('--snapshot', 'package-lock.json'), { cwd: ROOT, encoding: 'utf8' });

  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Cannot use the snapshot package-lock.json: it has no "recordedAt" time .*\n$/)]);
});
