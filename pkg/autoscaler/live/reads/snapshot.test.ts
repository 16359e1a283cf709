import fc from 'fast-check';
import { SCENARIOS } from '../../../../sandbox/fleet';
import { SEEDED } from '../../../../tests/support/builders';
import { attachSandbox } from '../../../../tests/support/liveHost';
import { explainSnapshot } from '../../domain/diagnosis/explainSnapshot';
import { explainNodes } from '../../domain/diagnosis/nodes/explainNodes';
import { exportSnapshot } from '../../domain/export/exportSnapshot';
import { readSnapshot } from '../../domain/export/readSnapshot';
import { poller } from '../polling/thePoller';
import { inventoryQuery } from './inventory';
import { snapshotOf, wholeSnapshotOf } from './snapshot';
import { readAfresh } from './useAutoscaling';

/** Each pool names the object that it is written to, of which an export has only a part. */
function shown(explanation) {
  const text = JSON.stringify(explanation, (key, value) => (/^(document|machineGroup)$/.test(key) ? undefined : value));

  // An export names no cloud account.
  return JSON.parse(text.replaceAll('/projects/example/', '/projects/-/'));
}

const rancher = fc.record({
  role:    fc.constantFrom('admin', 'owner', 'viewer', 'report-reader', 'member'),
  host:    fc.constantFrom('2.13', '2.15'),
  prime:   fc.boolean(),
  feature: fc.boolean(),
});

async function liveSnapshot(name, settings) {
  const { cluster } = attachSandbox([name], settings);

  return wholeSnapshotOf(await readAfresh(await cluster()));
}

const exported = (snapshot) => readSnapshot(JSON.stringify(exportSnapshot(snapshot)));

it.each(Object.keys(SCENARIOS).filter((name) => name !== 'local'))('explains an export of %s as it does the live cluster', (name) => {
  return fc.assert(fc.asyncProperty(rancher, async(settings) => {
    const live = await liveSnapshot(name, settings);

    expect(shown(explainSnapshot(exported(live)))).toEqual(shown(explainSnapshot(live)));
  }), { ...SEEDED, numRuns: 5, examples: [[{ role: 'admin' }]] });
});

it('knows the pools of an export of a self-installed autoscaler', async() => {
  const nodes = explainNodes(exported(await liveSnapshot('own-rancher')), { version: '1.32.1' });

  expect(nodes.map(({ blockers }) => blockers[0].code)).toEqual(['pool-at-min', 'not-autoscaled', 'pool-at-min']);
});

it('leaves out of an export the lists that could not be read, and says why', async() => {
  const { pods, podDisruptionBudgets, nodes, reads } = exported(await liveSnapshot('steady', { role: 'member' }));

  expect([pods, podDisruptionBudgets, nodes.length, reads.pods.problem.kind]).toEqual([undefined, undefined, 3, 'forbidden']);
});

it('has the pods that began to wait since all pods were read', async() => {
  const { world, cluster } = attachSandbox(['steady']);
  const autoscaling = await readAfresh(await cluster());
  const fetchPart = (part) => poller.fetch(inventoryQuery(autoscaling.facts.cluster, part));

  await fetchPart('pods');
  world.workload('steady').pods.push({ metadata: { name: 'late' }, spec: {}, status: { phase: 'Pending' } });
  await fetchPart('pendingPods');
  expect(snapshotOf(autoscaling).pods.map(({ metadata }) => metadata.name)).toContain('late');
});
