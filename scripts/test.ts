import { NEWEST_HOST } from '../sandbox/hosts';
import { prepareBrowser, runBrowserTests } from './lib/browserTests';
import { bin } from './lib/paths';
import { run } from './lib/process';

/** With arguments, such as a file name or `--grep`, only the browser tests that they select are run. */
export async function main(args: string[]): Promise<void> {
  if (!args.length) {
    await Promise.all([run(bin('jest'), ['--selectProjects', 'unit', 'dom']), prepareBrowser([NEWEST_HOST])]);
  }
  await runBrowserTests(['browser'], [NEWEST_HOST], args);
}
