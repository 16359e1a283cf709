import path from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { buildExtension } from './lib/build';
import { addToRepository } from './lib/repository';

function httpAddress(text: string): string {
  if (!/^https?:\/\/[^\s?#]+$/.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('Give an http or https address without a query.');
  }

  return text.replace(/\/+$/, '');
}

export async function main(args: string[]): Promise<void> {
  const { address, out } = new Command('npm run package --')
    .description('Builds an extension repository, to serve over HTTP or push as a git branch.')
    .option('--address <url>', 'where Rancher will find the folder\'s files', httpAddress, 'http://127.0.0.1:8080')
    .option('--out <folder>', 'the repository to create or add to', 'dist-repo')
    .parse(args, { from: 'user' })
    .opts<{ address: string; out: string }>();
  const folder = path.resolve(process.env.INIT_CWD ?? '', out);

  addToRepository(folder, await buildExtension(), address);
  console.log(`The repository is in ${ folder }. Rancher will look for it at ${ address } (set with --address).`);
}
