import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildExtension } from './lib/build';
import { Failure } from './lib/failure';

export const BUDGET_KB = { entry: 35, all: 300 };

export function gzippedKb(build: string): typeof BUDGET_KB {
  const size = (file: string) => gzipSync(fs.readFileSync(path.join(build, file))).length / 1000;

  return {
    entry: size(`${ path.basename(build) }.umd.min.js`),
    all:   fs
      .readdirSync(build)
      .filter((file) => file.endsWith('.js'))
      .reduce((total, file) => total + size(file), 0),
  };
}

export async function main(): Promise<void> {
  const { entry, all } = gzippedKb(await buildExtension());
  const summary =
    `Gzipped: entry script ${ entry.toFixed(1) } of ${ BUDGET_KB.entry } kB, all scripts ${ all.toFixed(1) } of ${ BUDGET_KB.all } kB.`;

  if (entry > BUDGET_KB.entry || all > BUDGET_KB.all) {
    throw new Failure(`${ summary } That is over budget.`);
  }
  console.log(summary);
}
