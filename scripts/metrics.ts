import { Command } from 'commander';
import { bin } from './lib/paths';
import { run } from './lib/process';
import { ensurePrometheusTool } from './lib/prometheus';

export async function main(args: string[]): Promise<void> {
  const command = new Command('npm run test:metrics --')
    .argument('[tests...]', 'only the test files that match')
    .option('--record', 'save the replies of Prometheus for the sandbox')
    .parse(args, { from: 'user' });
  const env = { RECORD: command.opts().record ? '1' : '' };

  await ensurePrometheusTool('promtool');
  await run(bin('jest'), [...command.args, '--runInBand', '--selectProjects', 'metrics'], { env });
}
