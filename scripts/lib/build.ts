import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { build as esbuild } from 'esbuild';
import { HOSTS, type HostVersion } from '../../sandbox/hosts';
import project from '../../package.json';
import { bin, CACHE, EXTENSION_BUILD, EXTENSION_SOURCE, ICON, ROOT } from './paths';
import { step } from './process';

const HOST_CONFIG = ['vue.config.js', 'babel.config.js', '.npmrc'];

function sourceFiles(folder: string): string[] {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && !name.startsWith('.') && !name.endsWith('.test.ts'))
    .flatMap((entry) => (entry.isDirectory() ? sourceFiles(path.join(folder, entry.name)) : [path.join(folder, entry.name)]));
}

/** Runs `build` unless `output` was made from the same inputs. The stamp goes last, so an interrupted build is redone. */
async function unlessCurrent(output: string, inputs: string[], build: () => Promise<void>): Promise<string> {
  const hash = createHash('sha256');
  const stamp = path.join(output, '.inputs');

  inputs.forEach((file) => hash.update(path.relative(ROOT, file)).update(fs.readFileSync(file)));
  const digest = hash.digest('hex');

  if (!fs.existsSync(stamp) || fs.readFileSync(stamp, 'utf8') !== digest) {
    fs.rmSync(stamp, { force: true });
    await build();
    fs.writeFileSync(stamp, digest);
  }

  return output;
}

export function buildExtension(): Promise<string> {
  return unlessCurrent(EXTENSION_BUILD, [...sourceFiles(EXTENSION_SOURCE), ICON, path.join(ROOT, 'package-lock.json')], async() => {
    // An interrupted build leaves this link behind, and the shell's script then refuses to run.
    fs.rmSync(path.join(EXTENSION_SOURCE, '.shell'), { force: true });
    await step('Building the extension', 'bash', ['node_modules/@rancher/shell/scripts/build-pkg.sh', 'autoscaler'], {
      env: { NODE_ENV: 'production', VERSION: '' },
    });
  });
}

/** A project of its own for a shell version other than the one that the extension is built with. */
async function installShell(shell: string): Promise<string> {
  const folder = path.join(CACHE, 'shells', shell);

  fs.mkdirSync(path.join(folder, 'pkg'), { recursive: true });
  HOST_CONFIG.forEach((file) => fs.copyFileSync(path.join(ROOT, file), path.join(folder, file)));
  fs.writeFileSync(
    path.join(folder, 'package.json'),
    JSON.stringify({ name: 'host', version: shell, dependencies: { '@rancher/shell': shell }, overrides: project.overrides }),
  );
  await step(`Installing @rancher/shell ${ shell }`, 'npm', ['install', '--no-audit', '--no-fund'], { cwd: folder });

  return folder;
}

/** Webpack's own minifier would take minutes. Each page load then has less than half as much to read. */
async function minify(outdir: string): Promise<void> {
  await esbuild({ entryPoints: [path.join(outdir, '*.js')], outdir, minify: true, allowOverwrite: true, logLevel: 'error' });
}

export const hostFolder = (version: HostVersion): string => path.join(CACHE, 'hosts', HOSTS[version].shell);

/** The real dashboard, without our code. */
export function buildHost(version: HostVersion): Promise<string> {
  const { shell } = HOSTS[version];
  const output = hostFolder(version);

  return unlessCurrent(
    output,
    HOST_CONFIG.map((file) => path.join(ROOT, file)),
    async() => {
      const cwd = shell === project.dependencies['@rancher/shell'] ? ROOT : await installShell(shell);
      const env = {
        NODE_ENV:      'production',
        SANDBOX_HOST:  'true',
        ROUTER_BASE:   '/dashboard/',
        RESOURCE_BASE: '/dashboard/',
        OUTPUT_DIR:    output,
      };

      await step(`Building the Rancher ${ version } dashboard (once, about two minutes)`, bin('vue-cli-service', cwd), ['build'], {
        cwd,
        env,
      });
      await minify(path.join(output, 'js'));
    },
  );
}
