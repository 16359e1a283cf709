import { NEWEST_HOST } from '../sandbox/hosts';
import { runBrowserTests } from './lib/browserTests';
import { run } from './lib/process';
import { ensureTool } from './lib/tools';

/** Everything about shipping: the workflows that release, and the repository that they publish. */
export async function main(args: string[]): Promise<void> {
  await run(await ensureTool('actionlint'), []);
  process.env.HELM_BIN = await ensureTool('helm');
  await runBrowserTests(['package'], [NEWEST_HOST], args);
}
