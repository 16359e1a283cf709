// A real Prometheus on loopback, with samples from the past.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from './failure';
import { CACHE } from './paths';
import { freePorts } from './ports';
import { findOnPath, step } from './process';

const START_SECONDS = 60;

export interface Prometheus {
  url: string;
  stop(): Promise<void>;
}

async function unpack(name: string, folder: string): Promise<void> {
  await step(`Downloading ${ name }`, 'apt-get', ['download', name], { cwd: folder });
  const [file] = fs.readdirSync(folder).filter((one) => one.startsWith(`${ name }_`));

  await step(`Unpacking ${ name }`, 'dpkg-deb', ['--extract', file, '.'], { cwd: folder });
}

/** From PATH, or else from Debian's package, since conda-forge's has no promtool. Unpacking it starts no service. */
export async function ensurePrometheusTool(name: 'prometheus' | 'promtool'): Promise<string> {
  const folder = path.join(CACHE, 'tools', 'prometheus');
  const tool = findOnPath(name) ?? path.join(folder, 'usr/bin', name);

  if (fs.existsSync(tool)) {
    return tool;
  }
  if (!findOnPath('apt-get')) {
    throw new Failure(`${ name } is not on PATH. Install Prometheus; on macOS, with "brew install prometheus".`);
  }
  fs.mkdirSync(folder, { recursive: true });
  if (process.getuid?.() === 0) {
    await step('Updating the package lists', 'apt-get', ['update']);
  }
  await unpack('prometheus', folder);
  // From Debian 13 on, promtool is a package of its own.
  if (!fs.existsSync(tool)) {
    await unpack(name, folder);
  }

  return tool;
}

const isReady = (url: string): Promise<boolean> => fetch(`${ url }/-/ready`).then(({ ok }) => ok, () => false);

/** `samples` are pieces of an OpenMetrics file, oldest first. */
export async function startPrometheus(samples: Iterable<string>, flags: string[] = []): Promise<Prometheus> {
  const [prometheus, promtool] = [await ensurePrometheusTool('prometheus'), await ensurePrometheusTool('promtool')];
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'prometheus-'));
  const [input, data, config, log] = ['samples.txt', 'data', 'config.yaml', 'log'].map((name) => path.join(folder, name));
  const [port] = await freePorts(1);
  const url = `http://127.0.0.1:${ port }`;

  await pipeline(samples, fs.createWriteStream(input));
  fs.appendFileSync(input, '# EOF\n');
  fs.writeFileSync(config, '{}');
  // The file is read once for each block, so they are made as long as can be.
  await step('Loading the samples', promtool, ['tsdb', 'create-blocks-from', 'openmetrics', '--max-block-duration=2000h', input, data]);
  const where = [`--config.file=${ config }`, `--storage.tsdb.path=${ data }`, `--web.listen-address=127.0.0.1:${ port }`];
  const child = spawn(prometheus, [...where, ...flags], { stdio: ['ignore', 'ignore', fs.openSync(log, 'a')] });

  async function stop(): Promise<void> {
    if (child.kill('SIGKILL')) {
      await once(child, 'exit');
    }
    fs.rmSync(folder, { recursive: true, force: true });
  }

  for (let waited = 0; !await isReady(url); waited++) {
    if (waited > 5 * START_SECONDS || child.exitCode !== null) {
      const output = fs.readFileSync(log, 'utf8');

      await stop();
      throw new Failure(`${ output }\nPrometheus did not start.`);
    }
    await sleep(200);
  }

  return { url, stop };
}
