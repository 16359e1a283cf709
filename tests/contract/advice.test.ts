// Each kind of command that we offer, run as it is copied.
import fs from 'node:fs';
import path from 'node:path';
import { dump } from 'js-yaml';
import { rankSavings } from '../../pkg/autoscaler/domain/capacity/savings';
import { simulated } from '../support/builders';
import { madeUp } from '../support/madeUp';
import { create, kube, read, until } from './kube';
import { FOLDER, sh } from './terminal';
import { budget, newNamespace, podSpec, workload } from './workloads';

const SCRATCH = { volumes: [{ name: 'data', emptyDir: {} }] };
const ONCE = { restartPolicy: 'Never' };

const savingsOf = (snapshot) => rankSavings(simulated(snapshot));

async function remedyIn(space, idle) {
  const { ranked } = savingsOf(await space.snapshot(idle));

  return ranked.find(({ cause }) => cause.kind !== 'minimum').remedy;
}

async function running(count, ...manifest) {
  const space = await newNamespace();

  space.apply(manifest);
  await space.settle(count);

  return space;
}

/** No replacement starts meanwhile, which is the worst that can happen. */
async function leftAfterEvictingAll(space) {
  for (const pod of await space.healthy()) {
    await space.evict(pod);
  }

  return (await space.healthy()).length;
}

describe('a budget', () => {
  it.each([
    ['Deployment', 3, { minAvailable: 3 }, 2],
    ['StatefulSet', 3, { minAvailable: 5 }, 2],
    ['Deployment', 3, { minAvailable: '100%' }, '66%'],
    ['Deployment', 4, { minAvailable: '80%' }, '75%'],
    ['StatefulSet', 3, { maxUnavailable: 0 }, 1],
    ['Deployment', 3, { maxUnavailable: '0%' }, '1%'],
  ])('over a %s of %i with %j becomes %s, lets one pod go, and can be applied again', async(kind, replicas, limit, to) => {
    const manifest = [workload(kind, replicas), budget(limit)];
    const space = await running(replicas, ...manifest);
    const { command, values } = await remedyIn(space);

    expect(await leftAfterEvictingAll(space)).toBe(replicas);
    sh(command);
    await space.settle(replicas);
    expect([values.to, values.remaining, await leftAfterEvictingAll(space)]).toEqual([to, replicas - 1, replicas - 1]);
    expect(() => sh(command)).toThrow(/rejected|invalid/);
    expect(space.apply(manifest)).toMatch(/poddisruptionbudget.policy\/app configured/);
  });

  it('from Helm is changed in its chart, which then upgrades and rolls back', async() => {
    const space = await newNamespace();
    const helm = (words) => sh(`helm --kube-context=shop -n ${ space.name } ${ words }`);
    const writeChart = (limit) => Object.entries({
      'Chart.yaml':            { apiVersion: 'v2', name: 'app', version: '1.0.0' },
      'templates/app.yaml':    workload('Deployment', 3),
      'templates/budget.yaml': budget(limit),
    }).forEach(([file, content]) => fs.writeFileSync(path.join(FOLDER, 'chart', file), dump(content)));

    fs.mkdirSync(path.join(FOLDER, 'chart/templates'), { recursive: true });
    writeChart({ minAvailable: 3 });
    helm('install app ./chart');
    await space.settle(3);
    const { command, source } = await remedyIn(space);

    expect([command, source.manager]).toEqual([undefined, 'Helm']);
    writeChart(source.change.spec);
    helm('upgrade app ./chart');
    await space.settle(3);
    expect(await leftAfterEvictingAll(space)).toBe(2);
    expect(helm('rollback app 1')).toMatch(/success/);
  });

  it('that is applied server-side gets no command, which would make the next apply conflict', async() => {
    const space = await newNamespace();

    space.apply([workload('Deployment', 3), budget({ minAvailable: 3 })], '--server-side');
    await space.settle(3);
    expect(await remedyIn(space)).toEqual({ code: 'loosen-budget', values: expect.anything(), source: expect.anything() });
  });

  it('with an unready member gets no command', async() => {
    const space = await running(3, workload('StatefulSet', 3), budget({ minAvailable: 2 }));

    await space.setReady((await space.pods())[2], 'False');
    await space.settle(2);
    expect(await remedyIn(space)).toEqual({ code: 'unhealthy', values: { name: 'app', healthy: 2, wanted: 3 } });
  });

  it('with leftover Evicted pods gets no command', async() => {
    const space = await running(3, workload('Deployment', 3), budget({ minAvailable: 3 }));

    for (const pod of await space.pods()) {
      await space.setStatus(pod, { phase: 'Failed', reason: 'Evicted', conditions: [{ type: 'Ready', status: 'False' }] });
    }
    await space.settle(3);
    expect(await remedyIn(space)).toEqual({ code: 'unhealthy', values: { name: 'app', healthy: 3, wanted: 6 } });
  });

  it('that cannot count a finished Job’s pod gets no command', async() => {
    const space = await running(4, workload('Deployment', 3), workload('Job', 1, {}, ONCE));
    const ofJob = (await space.pods()).find(({ metadata }) => metadata.ownerReferences[0].kind === 'Job');

    await space.setStatus(ofJob, { phase: 'Succeeded', conditions: [{ type: 'Ready', status: 'False' }] });
    space.apply([budget({ minAvailable: '100%' })]);
    await until(async() => (await space.snapshot()).podDisruptionBudgets[0].status.conditions?.[0].reason === 'SyncFailed');
    expect(await remedyIn(space)).toEqual({ code: 'uncounted', values: { name: 'app' } });
  });

  it('over a primary alone gets no command', async() => {
    const space = await running(3, workload('StatefulSet', 3));

    space.apply([budget({ minAvailable: 1, selector: { matchLabels: { 'statefulset.kubernetes.io/pod-name': 'app-0' } } })]);
    await space.settle(3, 1);
    expect(await remedyIn(space)).toEqual({ code: 'primary', values: { name: 'app-0' } });
  });
});

it.each([
  ['a Recreate Deployment', workload('Deployment', 3, { strategy: { type: 'Recreate' } }, SCRATCH)],
  ['an OnDelete StatefulSet', workload('StatefulSet', 3, { updateStrategy: { type: 'OnDelete' } }, SCRATCH)],
])('the scratch data of one pod of %s is given up, and no pod restarts', async(_case, manifest) => {
  const space = await running(3, manifest);
  const uids = async() => (await space.healthy()).map(({ metadata }) => metadata.uid);
  const before = await uids();
  const { command, values } = await remedyIn(space, ['a-0']);

  sh(command);
  expect([values, savingsOf(await space.snapshot(['a-0'])).anyway.nodes]).toEqual([{ count: 1, volumes: 'data' }, ['a-0']]);
  expect(space.apply([manifest])).toMatch(/app (unchanged|configured)/);
  expect(await uids()).toEqual(before);
  await space.evict((await space.pods()).find(({ spec }) => spec.nodeName === 'a-0'));
  expect(await uids()).toHaveLength(2);
});

it.each([
  ['single-replica', 'a budget over one replica', 1, [workload('Deployment', 1), budget({ minAvailable: 1 })]],
  ['too-few', 'a budget that wants more pods than run', 3, [workload('Deployment', 3), budget({ minAvailable: 4 })]],
  ['job', 'a budget over a Job', 3, [workload('Job', 3, {}, ONCE), budget({ minAvailable: 3 })]],
  ['job', 'a Job with scratch data', 1, [workload('Job', 1, {}, { ...ONCE, ...SCRATCH })]],
  ['bare-pod', 'a bare pod', 1, [{ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'app' }, spec: podSpec() }]],
  [
    'host-path',
    'a database on a host path',
    1,
    [workload('Deployment', 1, {}, { volumes: [{ name: 'data', hostPath: { path: '/db' } }] })],
  ],
  ['needs-budget', 'scratch data in every replica that would go', 3, [workload('Deployment', 3, {}, SCRATCH)]],
])('says “%s”, and gives no command, for %s', async(code, _case, count, manifest) => {
  expect(await remedyIn(await running(count, ...manifest))).toEqual({ code, values: expect.anything() });
});

it('a node loses its protection', async() => {
  const snapshot = madeUp({ a: { size: 1, annotations: { 'capacity.cluster-autoscaler.kubernetes.io/cpu': '4' } } });
  const annotations = { 'cluster-autoscaler.kubernetes.io/scale-down-disabled': 'true', kept: 'yes' };

  snapshot.nodes[0].metadata.annotations = annotations;
  await create('/api/v1/nodes', { metadata: { name: 'a-0', annotations }, spec: { unschedulable: true } });
  sh(savingsOf(snapshot).ranked[0].remedy.command);
  snapshot.nodes[0].metadata = (await read('/api/v1/nodes/a-0')).metadata;
  await kube('DELETE', '/api/v1/nodes/a-0');
  expect([snapshot.nodes[0].metadata.annotations, savingsOf(snapshot).anyway.nodes]).toEqual([{ kept: 'yes' }, ['a-0']]);
});
