// The real kube-scheduler places or refuses each pod of seeded clusters, and our filters have to agree.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseCauses } from '../../pkg/autoscaler/domain/autoscaler/events/causes';
import { isUnschedulable, schedulingOf } from '../../pkg/autoscaler/domain/kube/pods';
import { ZONE } from '../../pkg/autoscaler/domain/kube/selector';
import { ClusterSnapshot } from '../../pkg/autoscaler/domain/scheduler/clusterSnapshot';
import { FeasibleNodes } from '../../pkg/autoscaler/domain/scheduler/feasibleNodes';
import { nodeInfoOf } from '../../pkg/autoscaler/domain/scheduler/nodeInfo';
import { preFilter } from '../../pkg/autoscaler/domain/scheduler/preFilter';
import { claimNamesOf } from '../../pkg/autoscaler/domain/scheduler/storage';
import { SEEDED } from '../support/builders';
import { boundClaim, mounting, node, pod } from '../support/madeUp';
import { create, kube, read } from './kube';
import { NAMESPACES, seededClusters } from './seededClusters';

const CLUSTERS = Number(process.env.SCHEDULER_CLUSTERS ?? 12);
const STORAGE = '/apis/storage.k8s.io/v1';
const DRIVER = 'disk.example.com';
/** The scheduler learns of other objects through separate watches. */
const CATCH_UP_MS = 150;

/** In the order of the scheduler's filters. It names only the first that refuses a node. */
const REASONS = [
  ['unschedulable', ['cordoned']],
  ['taint', ['taint']],
  ['node-selector', ['label']],
  ['host-port', ['host-port']],
  ['resources', ['pod-slots', 'resource']],
  ['volume-limit', ['volume-limit']],
  ['volume', ['volume-elsewhere']],
  ['topology-spread', ['spread']],
  ['pod-affinity', ['affinity', 'anti-affinity', 'shunned', 'topology-label']],
];
const SAME_REASON = { insufficient: 'resources', 'too-many-pods': 'resources', 'volume-zone': 'volume', 'volume-claim': 'volume' };

const seen = new Set();
let placed = 0;

function ourReasons(refusals, { spec }) {
  const isOfSpread = ({ values }) => spec.topologySpreadConstraints?.some(({ topologyKey }) => topologyKey === values.topologyKey);
  const all = refusals.map((refusal) => (refusal.code === 'topology-label' && isOfSpread(refusal) ? 'spread' : refusal.code));
  const [reason, own] = REASONS.find(([, codes]) => all.some((code) => codes.includes(code))) ?? ['fits', []];
  const named = refusals.filter((_, index) => own.includes(all[index]));

  named.forEach(({ code }) => seen.add(code));

  return reason === 'resources' ? named.map(() => reason) : [reason];
}

function theirReasons(message) {
  const [, list] = /nodes are available: (.*?)\.( no new claims| preemption:|$)/.exec(message);

  return parseCauses(list).flatMap(({ code, count }) => Array(count).fill(SAME_REASON[code] ?? code));
}

async function addNode(name, { cordoned, attachLimit, affinity, ...shape }, lists) {
  const made = node(name, shape);
  const drivers = [{ name: DRIVER, nodeID: name, allocatable: { count: attachLimit } }];

  lists.nodes.push(await create('/api/v1/nodes', { ...made, spec: { ...made.spec, unschedulable: cordoned } }));
  lists.csiNodes.push(await create(`${ STORAGE }/csinodes`, { metadata: { name }, spec: { drivers } }));
}

async function addClaim(name, namespace, { zone, kind }, lists) {
  const access = { accessModes: ['ReadWriteOnce'], storageClassName: kind === 'unbound' ? `only-${ zone }` : '' };
  const binding = kind !== 'unbound' && { volumeName: name };
  const { nodeAffinity } = boundClaim(name, ZONE, zone).persistentVolumes[0].spec;

  if (binding) {
    lists.persistentVolumes.push(await create('/api/v1/persistentvolumes', {
      metadata: { name, labels: kind === 'label' ? { [ZONE]: zone } : {} },
      spec:     {
        ...access,
        capacity: { storage: '1Gi' },
        csi:      { driver: DRIVER, volumeHandle: name },
        ...kind === 'affinity' && { nodeAffinity },
      },
    }));
  }
  lists.persistentVolumeClaims.push(await create(`/api/v1/namespaces/${ namespace }/persistentvolumeclaims`, {
    metadata: { name, annotations: binding ? { 'pv.kubernetes.io/bind-completed': 'yes' } : {} },
    spec:     { ...access, ...binding, resources: { requests: { storage: '1Gi' } } },
  }));
  await sleep(CATCH_UP_MS);
}

async function addPod(id, { app, hostPort, volume, ...shape }, lists) {
  const { metadata: { ownerReferences, ...metadata }, spec } = pod(`${ app }-${ id }`, { ...shape, ...volume && mounting(id) });

  if (volume) {
    await addClaim(id, metadata.namespace, volume, lists);
  }
  Object.assign(spec.containers[0], { image: 'none', ports: hostPort && [{ ...hostPort, hostPort: 80, containerPort: 80 }] });
  spec.containers[0].resources.limits = shape.requests;

  return create(`/api/v1/namespaces/${ metadata.namespace }/pods`, { metadata, spec });
}

const urlOf = ({ metadata }) => `/api/v1/namespaces/${ metadata.namespace }/pods/${ metadata.name }`;

async function remove(made) {
  await kube('DELETE', `${ urlOf(made) }?gracePeriodSeconds=0`);
}

/** Nothing provisions volumes here, so for an unbound claim the scheduler gets no further than to note its choice. */
async function decisionOn(made) {
  const [claim] = claimNamesOf(made);
  const now = await read(urlOf(made));
  const { metadata } = claim ? await read(`/api/v1/namespaces/${ made.metadata.namespace }/persistentvolumeclaims/${ claim }`) : {};
  const chosen = now.spec.nodeName ?? metadata?.annotations?.['volume.kubernetes.io/selected-node'];

  return chosen || isUnschedulable(now) ? { now, chosen } : sleep(20).then(() => decisionOn(made));
}

function ourRefusals(made, lists) {
  const nodes = lists.nodes.map((one, index) => nodeInfoOf(one, lists.csiNodes[index]));
  const cluster = new ClusterSnapshot(lists);

  nodes.forEach((one) => cluster.addNode(one));
  for (const running of lists.pods.filter(({ spec }) => spec.nodeName)) {
    cluster.place(cluster.podInfo(running), nodes.find(({ name }) => name === running.spec.nodeName));
  }
  const state = preFilter(cluster.podInfo(made).podClass, cluster);

  expect(state.doubts).toEqual([]);
  expect(new FeasibleNodes(nodes).find(state, Infinity).length).toBe(nodes.filter((one) => state.fits(one)).length);

  return new Map(nodes.map((one) => [one.name, state.misfit(one).refusals]));
}

const shared = {};

beforeAll(async() => {
  const classOf = (zone) => ({
    metadata:          { name: `only-${ zone }` },
    provisioner:       DRIVER,
    volumeBindingMode: 'WaitForFirstConsumer',
    allowedTopologies: [{ matchLabelExpressions: [{ key: ZONE, values: [zone] }] }],
  });

  shared.namespaces = await Promise.all(
    Object.entries(NAMESPACES).map(([name, labels]) => create('/api/v1/namespaces', { metadata: { name, labels } })),
  );
  shared.storageClasses = await Promise.all(['x', 'y', 'z'].map((zone) => create(`${ STORAGE }/storageclasses`, classOf(zone))));
});

afterEach(async() => {
  for (const namespace in NAMESPACES) {
    await kube('DELETE', `/api/v1/namespaces/${ namespace }/pods?gracePeriodSeconds=0`);
  }
  await kube('DELETE', '/api/v1/nodes');
});

it.each([...seededClusters(CLUSTERS, SEEDED.seed).entries()])('agrees on each pod of cluster %i', async(number, cluster) => {
  const lists = { ...shared, nodes: [], csiNodes: [], pods: [], persistentVolumes: [], persistentVolumeClaims: [] };

  for (const [index, shape] of cluster.nodes.entries()) {
    await addNode(`node-${ number }-${ index }`, shape, lists);
  }
  await sleep(4 * CATCH_UP_MS);
  for (const [index, shape] of cluster.pods.entries()) {
    const made = await addPod(`c${ number }p${ index }`, shape, lists);
    const ours = ourRefusals(made, lists);
    const { now, chosen } = await decisionOn(made);

    if (chosen) {
      expect([shape, ours.get(chosen)]).toEqual([shape, []]);
      placed++;
    } else {
      const reasons = [...ours.values()].flatMap((refusals) => ourReasons(refusals, made));

      expect([shape, reasons.sort()]).toEqual([shape, theirReasons(schedulingOf(now).message).sort()]);
    }
    if (now.spec.nodeName) {
      lists.pods.push(now);
    } else {
      await remove(made);
      await sleep(chosen ? 10 * CATCH_UP_MS : 0);
    }
  }
});

it('has seen pods placed, and each filter refuse one', () => {
  expect(placed).toBeGreaterThan(CLUSTERS * 5);
  expect([...seen].sort()).toEqual(REASONS.flatMap(([, codes]) => codes).sort());
});
