// What the autoscaler takes a pool's next node to be.
import type { Behaviour } from '../../autoscaler/behaviour';
import type { Chance } from '../../chance';
import { uniqueBy } from '../../collections';
import { capacityOf, zoneOf } from '../../kube/nodes';
import { type DaemonSet, inOrder, type Pod } from '../../kube/objects';
import { addTo, refKey, type Resources, toResources, workloadOf } from '../../kube/pods';
import { GIBIBYTE } from '../../kube/quantity';
import { HOSTNAME } from '../../kube/selector';
import type { LivePool } from '../../model/livePool';
import type { Pool } from '../../model/pool';
import { hasCapacity, OTHER_KEYS, settingOf } from '../../model/providers';
import { ASSUMED_LABELS, isInService, templateTaints } from '../../model/samples';
import { parseLabels, parseTaints } from '../../model/settings';
import type { Snapshot } from '../../model/snapshot';
import type { ClusterSnapshot } from '../../scheduler/clusterSnapshot';
import { emptyNode, type NodeInfo } from '../../scheduler/nodeInfo';
import { meetsTerms, nodeTermsOf, untoleratedTaints } from '../../scheduler/nodeTerms';
import type { Place } from '../../scheduler/place';
import type { PodInfo } from '../../scheduler/podClass';
import { awaitsGpu } from '../readiness';
import type { RealNode, Simulation } from '../simulation';

export interface Template extends Place {
  allocatable: Resources;
  capacity: Resources;
  attachLimits: Resources;
  /** The pods that every such node starts with. */
  daemons: PodInfo[];
  /** It follows from an empty pool's annotations, so real nodes may have more than it says. */
  isDeclared: boolean;
  /** It is a copy of a node whose GPUs have not shown yet, and is taken to get one. */
  awaitsGpu?: boolean;
}

const DEFAULT_POD_SLOTS = '110';
/** The labels of a machine template that Cluster API passes on to the node. */
const MANAGED_LABEL = /^(node-role\.kubernetes\.io|([^/]+\.)?(node-restriction\.kubernetes\.io|node\.cluster\.x-k8s\.io))(\/|$)/;

/** Cluster API, and the agents of networks and disks, taint a node until they are done with it. */
const LIFTED_ONCE_STARTED = /\/(uninitialized|agent-not-ready|not-ready)$/;

/** Both providers put this static pod on an empty pool's node. */
const KUBE_PROXY: Pod = {
  metadata: { name: 'kube-proxy', namespace: 'kube-system', annotations: { 'kubernetes.io/config.mirror': '' } },
  spec:     { containers: [{ name: 'kube-proxy', resources: { requests: { cpu: '100m' } } }] },
};

function podOf({ metadata: { name, namespace }, spec }: DaemonSet): Pod {
  const owner = { apiVersion: 'apps/v1', kind: 'DaemonSet', name, uid: '', controller: true };

  if (!spec?.template?.spec) {
    throw new TypeError(`The DaemonSet ${ namespace }/${ name } has no pod template.`);
  }

  return { metadata: { ...spec.template.metadata, name, namespace, ownerReferences: [owner] }, spec: spec.template.spec };
}

function daemonsFor(place: Place, { daemonSets }: Snapshot): Pod[] {
  const runsThere = (pod: Pod) => !untoleratedTaints(pod, place).length && nodeTermsOf(pod).every((terms) => meetsTerms(place, terms));

  return inOrder(daemonSets).map(podOf).filter(runsThere);
}

/** The pods that belong to the sample, and those that the autoscaler adds though the sample lacks them. */
function daemonsBeside(sample: NodeInfo, place: Place, { behaviour, snapshot, cluster }: Simulation): PodInfo[] {
  const running = sample.pods.filter(({ pod, podClass }) => podClass.goesWithNode && !pod.metadata.deletionTimestamp);
  const runningWorkloads = new Set(running.map(({ pod }) => refKey(workloadOf(pod))));
  const isForced = ({ spec: { priorityClassName } }: Pod) =>
    behaviour.flags['force-ds'] || (behaviour.addsCriticalDaemons && priorityClassName === 'system-node-critical');
  const missing = daemonsFor(place, snapshot).filter((pod) => !runningWorkloads.has(refKey(workloadOf(pod))));

  return [...running, ...missing.filter(isForced).map((pod) => cluster.podInfo(pod))];
}

/** Machines of one size differ a little in memory. */
const roughSizeOf = ({ allocatable: { cpu, memory, ...others } }: NodeInfo) =>
  [cpu, Math.round(memory / GIBIBYTE), Object.keys(others).filter((resource) => others[resource]).sort()];

function withOneGpu(template: Template, { gpuResources }: Behaviour): Template {
  const gpus = Object.fromEntries(gpuResources.map((resource) => [resource, '1']));

  return { ...template, allocatable: { ...template.allocatable, ...toResources(gpus) }, awaitsGpu: true };
}

/** One for each kind of node among `members`, since the autoscaler may copy any of them. */
function copiesOfNodes(members: RealNode[], simulation: Simulation): Template[] {
  const sample = members.find(({ node }) => isInService(node)) ?? members[0];
  const taintsOf = ({ info, readiness }: RealNode) =>
    templateTaints(info.taints, simulation.behaviour).filter(({ key }) => readiness !== 'upcoming' || !LIFTED_ONCE_STARTED.test(key));
  const kindOf = (member: RealNode) => JSON.stringify([zoneOf(member.node), roughSizeOf(member.info), taintsOf(member)]);
  // A label that someone gave to one node is not on the next.
  const plainestFirst = members.toSorted((a, b) => Object.keys(a.info.labels).length - Object.keys(b.info.labels).length);

  return uniqueBy(plainestFirst, kindOf).map((member) => {
    const { name, labels, allocatable, attachLimits } = member.info;
    const place = { name, labels, taints: taintsOf(member) };
    const daemons = daemonsBeside(sample.info, place, simulation);
    const copy = { ...place, allocatable, attachLimits, daemons, capacity: capacityOf(member.node), isDeclared: false };

    return member.readiness === 'upcoming' && awaitsGpu(member.node, simulation.behaviour) ? withOneGpu(copy, simulation.behaviour) : copy;
  });
}

/** The rancher provider reads the pool's labels and taints. The clusterapi provider does not see a Rancher pool. */
export function declaredPlace(pool: Pool, behaviour: Behaviour): Place {
  if (pool.provider.name === 'rancher') {
    return { name: pool.name, labels: pool.labels, taints: templateTaints(pool.taints, behaviour) };
  }
  const machine = pool.machineGroup?.spec?.template;
  const machineLabels = Object.entries(machine?.metadata?.labels ?? {});
  const machineTaints = (behaviour.readsMachineTaints && machine?.spec?.taints) || [];
  const taints = uniqueBy([...parseTaints(settingOf(pool, 'taints')), ...machineTaints], ({ key, effect }) => `${ key }:${ effect }`);
  const managed = machineLabels.filter(([key]) => behaviour.readsMachineLabels && MANAGED_LABEL.test(key));

  return {
    name:   pool.name,
    labels: { ...ASSUMED_LABELS, ...Object.fromEntries(managed), ...parseLabels(settingOf(pool, 'labels')) },
    taints: templateTaints(taints, behaviour),
  };
}

function declaredCapacity(pool: Pool): Resources {
  const [cpu, memory, disk, gpuCount, gpuType] = (['cpu', 'memory', 'disk', 'gpuCount', 'gpuType'] as const)
    .map((setting) => settingOf(pool, setting) ?? '');

  return toResources({
    cpu,
    memory,
    pods: pool.annotations[OTHER_KEYS.podSlots] ?? DEFAULT_POD_SLOTS,
    ...disk && { 'ephemeral-storage': disk },
    ...gpuCount && gpuType && { [gpuType]: gpuCount },
  });
}

function declaredTemplate(pool: Pool, { behaviour, snapshot, cluster }: Simulation): Template {
  const place = declaredPlace(pool, behaviour);
  const capacity = declaredCapacity(pool);
  const daemons = [KUBE_PROXY, ...daemonsFor(place, snapshot)].map((pod) => cluster.podInfo(pod));

  return { ...place, capacity, daemons, allocatable: capacity, attachLimits: {}, isDeclared: true };
}

/** A healthy node, else the declared capacity, and any other node as a last resort. None where nothing tells. */
export function templatesOf(pool: LivePool, members: RealNode[], simulation: Simulation): Template[] {
  const healthy = members.filter(({ readiness, info }) => readiness === 'ready' && !info.cordoned);
  const hasUnreadNodes = !members.length && !!pool.ready;

  if (healthy.length) {
    return copiesOfNodes(healthy, simulation);
  }
  if (hasCapacity(pool) && !hasUnreadNodes) {
    return [declaredTemplate(pool, simulation)];
  }

  return members.length ? copiesOfNodes(members, simulation) : [];
}

/** What the pods of a new node can have. */
export const roomOn = ({ allocatable, daemons }: Template): Resources =>
  daemons.reduce((room, { podClass }) => addTo(room, podClass.requests, -1), { ...allocatable });

let nodesMade = 0;

/** Under a name that no other node has. */
export function emptyNodeLike({ labels, taints, allocatable, attachLimits }: Template): NodeInfo {
  const name = `new/${ nodesMade++ }`;

  return emptyNode({ name, taints, labels: { ...labels, [HOSTNAME]: name } }, allocatable, attachLimits);
}

export function addNodeLike(template: Template, cluster: ClusterSnapshot): NodeInfo {
  const node = emptyNodeLike(template);

  cluster.addNode(node);
  template.daemons.forEach((daemon) => cluster.place(daemon, node));

  return node;
}

/** A taint that only some nodes of a pool have was put there later. */
export const likeliestFirst = (templates: Template[], chance: Chance): Template[] =>
  chance.shuffled(templates).sort((a, b) => a.taints.length - b.taints.length);

/** The system is taken to keep as much for itself as it does now. */
export function withSize(template: Template, size: Resources): Template {
  const { capacity, allocatable } = template;
  const usable = Object.entries(size).map(([resource, amount]) => [resource, amount - (capacity[resource] - allocatable[resource])]);

  return { ...template, capacity: { ...capacity, ...size }, allocatable: { ...allocatable, ...Object.fromEntries(usable) } };
}
