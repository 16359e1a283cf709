import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from '../../scripts/lib/paths';
import { median, ms, result } from './harness';

export async function startup() {
  const times = [];

  for (let run = 0; run < 3; run++) {
    const started = performance.now();
    const npm = spawn('npm', ['start', '--silent', '--', '--port', '0'], { cwd: ROOT, stdio: ['ignore', 'pipe', 'inherit'] });

    await once(npm.stdout, 'data');
    times.push(performance.now() - started);
    npm.kill('SIGINT');
    await once(npm, 'exit');
  }

  return [result('`npm start` with nothing changed', ms(median(times)), '≤ 5000 ms', median(times) <= 5000)];
}
