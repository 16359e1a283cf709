import { spawn, type SpawnOptions } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Failure } from './failure';
import { ROOT } from './paths';

const PROGRESS_MS = 10_000;

interface Options {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

function launch(command: string, args: string[], { cwd = ROOT, env }: Options, stdio: SpawnOptions['stdio']) {
  const child = spawn(command, args, { cwd, stdio, env: { ...process.env, ...env } });
  const succeeded = new Promise<boolean>((resolve, reject) => {
    child.on('error', (error) => reject(new Failure(`Cannot run ${ command }: ${ error.message }`)));
    child.on('close', (code) => resolve(code === 0));
  });

  return { child, succeeded };
}

/** Runs a command with its output on the terminal. */
export async function run(command: string, args: string[], options: Options = {}): Promise<void> {
  if (!await launch(command, args, options, 'inherit').succeeded) {
    throw new Failure(`${ path.basename(command) } failed.`);
  }
}

/** Runs a long, noisy command. It shows progress, and the output only after a failure. */
export async function step(title: string, command: string, args: string[], options: Options = {}): Promise<void> {
  const started = Date.now();
  const elapsed = () => `${ Math.round((Date.now() - started) / 1000) } s`;
  const { child, succeeded } = launch(command, args, options, ['ignore', 'pipe', 'pipe']);
  const progress = setInterval(() => console.log(`  still working, ${ elapsed() }`), PROGRESS_MS);
  let output = '';

  console.log(`${ title }…`);
  [child.stdout, child.stderr].forEach((stream) => stream?.on('data', (chunk) => (output += chunk)));

  if (!await succeeded.finally(() => clearInterval(progress))) {
    throw new Failure(`${ output }\n${ title } failed.`);
  }
  console.log(`  done in ${ elapsed() }`);
}

export function findOnPath(name: string): string | undefined {
  return (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name)).find((file) => fs.existsSync(file));
}
