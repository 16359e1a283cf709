import { Command } from 'commander';
import { addScenario } from '../sandbox/fleet';
import { NEWEST_HOST } from '../sandbox/hosts';
import { startSandbox } from '../sandbox/server';
import { buildExtension, buildHost } from './lib/build';
import { builtExtension } from './lib/extension';
import { Failure } from './lib/failure';
import { bin } from './lib/paths';
import { run } from './lib/process';

interface Flags {
  url?: string;
  username?: string;
  cluster?: string;
  write?: boolean;
}

function runCypress({ url, username, cluster, write }: Flags): Promise<void> {
  const settings = { BASE_URL: url, username, password: username && process.env.RANCHER_PASSWORD, cluster, write: String(!!write) };

  return run(bin('cypress'), ['run'], {
    env: Object.fromEntries(Object.entries(settings).map(([name, value]) => [`CYPRESS_${ name }`, value])),
  });
}

export async function main(args: string[]): Promise<void> {
  const flags = new Command('npm run test:cypress --')
    .description('Runs the main flows in Cypress, against the sandbox or a Rancher of your own.')
    .option('--url <url>', 'a Rancher with the extension installed')
    .option('--username <name>', 'a local user, whose password is in RANCHER_PASSWORD')
    .option('--cluster <name>', 'an autoscaled, unpaused cluster whose scaling the user may edit')
    .option('--write', 'also pause and resume that cluster')
    .parse(args, { from: 'user' })
    .opts<Flags>();

  if (flags.url && !(flags.username && flags.cluster && process.env.RANCHER_PASSWORD)) {
    throw new Failure('With --url, give --username and --cluster, and set RANCHER_PASSWORD.');
  }
  await run(bin('cypress'), ['verify']).catch(() => {
    throw new Failure('Cypress needs its binary, which is a separate download: run "npx cypress install".');
  });
  if (flags.url) {
    return runCypress(flags);
  }

  const [dashboard] = await Promise.all([buildHost(NEWEST_HOST), buildExtension()]);
  const sandbox = await startSandbox({ dashboard, extension: builtExtension });

  (['local', 'at-max'] as const).forEach((name) => addScenario(sandbox.world, name));
  await runCypress({ url: sandbox.origin, cluster: 'at-max', write: true }).finally(sandbox.close);
}
