import { spawnSync } from 'node:child_process';
import { Failure } from './lib/failure';
import { bin, ROOT } from './lib/paths';

/** The shell's own source does not pass strict checks, and importing one of its components brings it in. */
export async function main(): Promise<void> {
  const { status, stdout, stderr } = spawnSync(bin('vue-tsc'), ['--noEmit', '--pretty', 'false'], { cwd: ROOT, encoding: 'utf8' });
  const diagnostics = stdout.split(/\n(?=\S)/).filter((text) => text.trim());
  const ours = diagnostics.filter((text) => !text.startsWith('node_modules/'));

  if (ours.length || stderr || (status !== 0 && !diagnostics.length)) {
    throw new Failure([...ours, stderr, 'The type check failed.'].join('\n'));
  }
  console.log('The types are sound.');
}
