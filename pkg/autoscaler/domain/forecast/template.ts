// What the autoscaler takes a pool's next node to be.
import type { Behaviour } from '../autoscaler/behaviour';
import type { DaemonSet, KubeNode, Pod, Strings } from '../kube/objects';
import { goesWithNode, refKey, type Resources, toResources, workloadOf } from '../kube/pods';
import type { Pool } from '../model/pool';
import { hasCapacity, OTHER_KEYS, settingOf } from '../model/providers';
import { parseLabels, parseTaints } from '../model/settings';
import { untoleratedTaints } from '../scheduler/filters/taints';
import type { Place } from '../scheduler/nodeInfo';
import { meetsTerms, nodeTermsOf } from '../scheduler/nodeTerms';
import { templateTaints } from './samples';

export interface Template extends Place {
  allocatable: Resources;
  capacity: Resources;
  /** The pods that every such node starts with. */
  daemons: Pod[];
  /** It follows from an empty pool's annotations, so real nodes may have more than it says. */
  isDeclared: boolean;
}

/** What the clusterapi provider gives every node of an empty pool. */
export const ASSUMED_LABELS: Strings = { 'kubernetes.io/os': 'linux', 'kubernetes.io/arch': 'amd64' };

const DEFAULT_POD_SLOTS = '110';
/** The labels of a machine template that Cluster API passes on to the node. */
const MANAGED_LABEL = /^(node-role\.kubernetes\.io|([^/]+\.)?(node-restriction\.kubernetes\.io|node\.cluster\.x-k8s\.io))(\/|$)/;

/** Both providers put this static pod on an empty pool's node. */
const KUBE_PROXY: Pod = {
  metadata: { name: 'kube-proxy', namespace: 'kube-system', annotations: { 'kubernetes.io/config.mirror': '' } },
  spec:     { containers: [{ name: 'kube-proxy', resources: { requests: { cpu: '100m' } } }] },
};

function podOf({ metadata: { name, namespace }, spec }: DaemonSet): Pod {
  const owner = { apiVersion: 'apps/v1', kind: 'DaemonSet', name, uid: '', controller: true };

  return { metadata: { ...spec?.template.metadata, name, namespace, ownerReferences: [owner] }, spec: spec?.template.spec ?? {} };
}

function daemonsFor(place: Place, daemonSets: DaemonSet[] = []): Pod[] {
  const runsThere = (pod: Pod) => !untoleratedTaints(pod, place).length && nodeTermsOf(pod).every((terms) => meetsTerms(place, terms));

  return daemonSets.map(podOf).filter(runsThere);
}

const unbound = ({ metadata, spec }: Pod): Pod => ({ metadata, spec: { ...spec, nodeName: undefined } });

/** A copy of one of the pool's nodes, with the pods that belong to a node. */
export function templateOfNode(node: KubeNode, residents: Pod[], daemonSets: DaemonSet[] | undefined, behaviour: Behaviour): Template {
  const { metadata, spec, status } = node;
  const place = { name: metadata.name, labels: metadata.labels ?? {}, taints: templateTaints(spec?.taints ?? [], behaviour) };
  const running = residents.filter((pod) => goesWithNode(pod) && !pod.metadata.deletionTimestamp);
  const runningWorkloads = new Set(running.map((pod) => refKey(workloadOf(pod))));
  const isForced = ({ spec: { priorityClassName } }: Pod) =>
    behaviour.flags['force-ds'] || (behaviour.addsCriticalDaemons && priorityClassName === 'system-node-critical');
  const missing = daemonsFor(place, daemonSets).filter((pod) => !runningWorkloads.has(refKey(workloadOf(pod))));

  return {
    ...place,
    allocatable: toResources(status?.allocatable),
    capacity:    toResources(status?.capacity ?? status?.allocatable),
    daemons:     [...running.map(unbound), ...missing.filter(isForced)],
    isDeclared:  false,
  };
}

/** The rancher provider reads the pool's labels and taints. The clusterapi provider does not see a Rancher pool. */
function declaredPlace(pool: Pool, behaviour: Behaviour): Place {
  if (pool.provider.name === 'rancher') {
    return { name: pool.name, labels: pool.labels, taints: templateTaints(pool.taints, behaviour) };
  }
  const machineLabels = Object.entries(pool.machineGroup?.spec?.template?.metadata?.labels ?? {});
  const managed = machineLabels.filter(([key]) => behaviour.readsMachineLabels && MANAGED_LABEL.test(key));

  return {
    name:   pool.name,
    labels: { ...ASSUMED_LABELS, ...Object.fromEntries(managed), ...parseLabels(settingOf(pool, 'labels')) },
    taints: templateTaints(parseTaints(settingOf(pool, 'taints')), behaviour),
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

/** For an empty pool. Null where it does not declare a size. */
export function declaredTemplate(pool: Pool, daemonSets: DaemonSet[] | undefined, behaviour: Behaviour): Template | null {
  if (!hasCapacity(pool)) {
    return null;
  }
  const place = declaredPlace(pool, behaviour);
  const capacity = declaredCapacity(pool);

  return { ...place, capacity, allocatable: capacity, daemons: [KUBE_PROXY, ...daemonsFor(place, daemonSets)], isDeclared: true };
}
