import { Argument, Command } from 'commander';
import { HOST_VERSIONS, type HostVersion } from '../sandbox/hosts';
import { runBrowserTests } from './lib/browserTests';
import { buildHost } from './lib/build';

export async function main(args: string[]): Promise<void> {
  const command = new Command('npm run test:hosts --')
    .description('Runs the main flows on the dashboard of each Rancher line, as Prime and as community.')
    .addArgument(new Argument('[hosts...]', 'the lines to test').choices(HOST_VERSIONS).default(HOST_VERSIONS))
    .option('--community-only', 'leave out Prime')
    .option('--build-only', 'install and build the dashboards, and run nothing')
    .parse(args, { from: 'user' });
  const [hosts]: HostVersion[][] = command.processedArgs;
  const { communityOnly, buildOnly } = command.opts();
  const editions = communityOnly ? ['community'] : ['prime', 'community'];

  if (buildOnly) {
    await Promise.all(hosts.map(buildHost));
  } else {
    await runBrowserTests(hosts.flatMap((host) => editions.map((edition) => `${ host }-${ edition }`)), hosts);
  }
}
