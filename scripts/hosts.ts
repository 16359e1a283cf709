import { Argument, Command } from 'commander';
import { HOST_VERSIONS, type HostVersion } from '../sandbox/hosts';
import { runBrowserTests } from './lib/browserTests';

export async function main(args: string[]): Promise<void> {
  const command = new Command('npm run test:hosts --')
    .description('Runs the main flows on the dashboard of each Rancher line, as Prime and as community.')
    .addArgument(new Argument('[hosts...]', 'the lines to test').choices(HOST_VERSIONS).default(HOST_VERSIONS))
    .parse(args, { from: 'user' });
  const [hosts]: HostVersion[][] = command.processedArgs;

  await runBrowserTests(hosts.flatMap((host) => [`${ host }-prime`, `${ host }-community`]), hosts);
}
