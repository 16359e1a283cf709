import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { Command, Option } from 'commander';
import { addFiller, addLifeCycle, addScenario, type ScenarioName, SCENARIOS } from '../sandbox/fleet';
import { HOST_VERSIONS, type HostVersion, NEWEST_HOST } from '../sandbox/hosts';
import { CLUSTER_LIST, startSandbox } from '../sandbox/server';
import { type Role, ROLES, type Snapshot } from '../sandbox/types';
import type { Settings } from '../sandbox/world/world';
import { buildExtension, buildHost } from './lib/build';
import { builtExtension } from './lib/extension';
import { Failure } from './lib/failure';
import { wholeNumber } from './lib/options';
import { loadSnapshot } from './lib/snapshotFile';

interface Flags {
  port: number;
  snapshot: string[];
  role: Role;
  host: HostVersion;
  community?: boolean;
  feature: boolean;
  extension: boolean;
  clusters: number;
  latency: number;
}

const command = new Command('npm start --')
  .description('Serves the real Rancher Dashboard with the built extension, in front of a stand-in API.')
  .option('--port <number>', 'port on 127.0.0.1; 0 picks a free one', wholeNumber(65535), 8005)
  .option(
    '--snapshot <file>',
    'add a snapshot as a cluster, named after the file; repeatable',
    (file, files: string[]) => [...files, file],
    [],
  )
  .addOption(new Option('--role <role>', "the user's role").choices(ROLES).default('admin'))
  .addOption(new Option('--host <version>', 'the Rancher line').choices(HOST_VERSIONS).default(NEWEST_HOST))
  .option('--community', 'community Rancher instead of Prime')
  .option('--no-feature', "turn Rancher's cluster-autoscaling feature off")
  .option('--no-extension', "show Rancher's built-in UI instead of ours")
  .option('--clusters <number>', 'grow the fleet to this size', wholeNumber(10_000), 0)
  .option('--latency <ms>', 'delay each API reply', wholeNumber(60_000), 0);

function loadSnapshots(files: string[]): Map<string, Snapshot> {
  const snapshots = new Map<string, Snapshot>();

  for (const file of files) {
    const name = path
      .parse(file)
      .name.toLowerCase()
      .replace(/[^a-z0-9.-]+/g, '-')
      .replace(/^[.-]+|[.-]+$/g, '');

    if (!name || name === 'local' || snapshots.has(name)) {
      throw new Failure(`Cannot use the snapshot ${ file }: its cluster would be called "${ name }", which is not free; rename the file.`);
    }
    // npm runs scripts from the project's root, wherever it was called.
    snapshots.set(name, loadSnapshot(path.resolve(process.env.INIT_CWD ?? '', file), file));
  }

  return snapshots;
}

/** Why Rancher runs no autoscalers is part of a snapshot's diagnosis, and holds for a whole Rancher. */
const RANCHERS: Record<string, Partial<Settings>> = {
  'prime-only':          { prime: false },
  'feature-off':         { feature: false },
  'no-chart-repository': { chartRepository: false },
};

function rancherOf(snapshots: Snapshot[]): Partial<Settings> {
  const [kind = '', other] = new Set(snapshots.flatMap(({ origin }) => origin?.management ?? []));

  if (other) {
    throw new Failure(`The snapshots come from Ranchers that differ (${ kind } and ${ other }); replay them one at a time.`);
  }

  return RANCHERS[kind] ?? {};
}

const portFailure =
  (port: number) => ({ code }: NodeJS.ErrnoException): never => {
    throw new Failure(`Port ${ port } is ${ code === 'EADDRINUSE' ? 'in use' : `not available (${ code })` }; choose another with --port.`);
  };

/** Before the build, which can take minutes. */
async function checkPort(port: number): Promise<void> {
  const probe = net.createServer().listen(port, '127.0.0.1');

  await once(probe, 'listening').catch(portFailure(port));
  await once(probe.close(), 'close');
}

export async function main(args: string[]): Promise<void> {
  const flags = command.parse(args, { from: 'user' }).opts<Flags>();
  const snapshots = loadSnapshots(flags.snapshot);
  const rancher = rancherOf([...snapshots.values()]);

  await checkPort(flags.port);
  const [dashboard] = await Promise.all([buildHost(flags.host), buildExtension()]);
  const sandbox = await startSandbox({
    ...flags,
    dashboard,
    prime:     !flags.community,
    extension: flags.extension ? builtExtension : undefined,
    ...rancher,
  }).catch(portFailure(flags.port));
  const { world } = sandbox;

  // Snapshots first, so that their objects keep their names.
  snapshots.forEach((snapshot, name) => world.add(name, snapshot));
  (Object.keys(SCENARIOS) as ScenarioName[]).filter((name) => !snapshots.has(name)).forEach((name) => addScenario(world, name));
  const stopReplay = snapshots.has('life-cycle') ? undefined : addLifeCycle(world, 'life-cycle');

  addFiller(world, flags.clusters - world.workloads.size);
  // Not `once`: on Ctrl-C, npm passes on a second signal.
  const interrupted = new Promise((resolve) => ['SIGINT', 'SIGTERM'].forEach((signal) => process.on(signal, resolve)));

  console.log(`The sandbox is ready at ${ sandbox.origin }${ CLUSTER_LIST }`);
  await interrupted;
  stopReplay?.();
  await sandbox.close();
  // Left to end by itself, Node drops its handlers first, and that second signal could still kill it.
  process.exit(0);
}
