// A cluster's whole snapshot, from what has been read so far.
import { cached } from '../../domain/collections';
import { MINUTE } from '../../domain/kube/duration';
import type { ConfigMap, Pod } from '../../domain/kube/objects';
import { isUnschedulable } from '../../domain/kube/pods';
import { membershipOf } from '../../domain/model/membership';
import { sampleNodes } from '../../domain/model/samples';
import type { ReadOutcome, Snapshot } from '../../domain/model/snapshot';
import type { Reading } from '../../domain/reading';
import type { Autoscaling } from '../../domain/state/describe';
import type { Listing } from '../../rancher/api/downstream';
import { type Part, podsOnNodes, readPriorityExpander } from '../../rancher/api/inventory';
import type { Need, Query } from '../polling/query';
import { keyOf, poller } from '../polling/thePoller';
import { inventoryQuery, isWithinReach, itemsOf, readInventory, type ReadPart } from './inventory';
import { stateSnapshotOf } from './stateSnapshot';

const SNAPSHOT_PARTS = [
  'events', 'nodes', 'podDisruptionBudgets', 'namespaces', 'daemonSets', 'persistentVolumes', 'persistentVolumeClaims',
  'storageClasses', 'csiNodes', 'statefulSets', 'horizontalPodAutoscalers', 'machines', 'machineSets',
] as const;

const outcomeOf = ({ value, ...reading }: Reading<Listing<unknown>>): ReadOutcome =>
  ({ ...reading, cutAt: value?.cutAt, onlyNamespace: value?.onlyNamespace });

/** While pods wait: the pods on one node of each pool, whose DaemonSets take room on every new node too. */
export function residentsQuery({ facts: { cluster }, pools }: Autoscaling): Query<Pod[]> | null {
  if (!itemsOf(cluster, 'pendingPods')?.some(isUnschedulable)) {
    return null;
  }
  const samples = sampleNodes(itemsOf(cluster, 'nodes') ?? [], membershipOf(pools, itemsOf(cluster, 'machines')));
  const nodes = pools.filter(({ autoscaled }) => autoscaled).flatMap(({ id }) => samples.get(id)?.metadata.name ?? []);

  return { key: keyOf(cluster, `residents/${ nodes }`), load: (signal) => podsOnNodes(cluster, nodes, signal) };
}

/** The autoscaler looks for it in its own namespace. Null unless the `priority` expander is in use. */
function priorityQuery({ facts: { cluster }, behaviour: { expanders, flags } }: Autoscaling): Query<ConfigMap | null> | null {
  const load = (signal: AbortSignal) => readPriorityExpander(cluster, flags.namespace, signal);

  return cluster.ready && expanders.includes('priority') ? { key: keyOf(cluster, `priorities/${ flags.namespace }`), load } : null;
}

export function priorityExpanderOf(autoscaling: Autoscaling): Pick<Snapshot, 'priorityExpander'> {
  const query = priorityQuery(autoscaling);

  return query ? { priorityExpander: poller.read(query).value } : {};
}

export function priorityNeeds(autoscaling: Autoscaling): Need[] {
  const query = priorityQuery(autoscaling);

  return query ? [{ query, attention: 'open', every: MINUTE }] : [];
}

const NO_PODS: Pod[] = [];
const merges = new WeakMap<Pod[], WeakMap<Pod[], Pod[]>>();

/** The same two lists give the same array, so that no other poll has all pods gone through again. */
function merged(waiting: Pod[], others: Pod[]): Pod[] {
  const merge = () => waiting.filter(({ spec }) => !spec.nodeName).concat(others.filter(({ spec }) => spec.nodeName));

  return cached(cached(merges, waiting, () => new WeakMap()), others, merge);
}

/** The list of pending pods is read more often than that of all pods, so it has the last word on which of them wait. */
function podsOf(autoscaling: Autoscaling, read: ReadPart): Pick<Snapshot, 'pods' | 'onlyWaitingPods' | 'withoutSamplePods' | 'reads'> {
  const { cluster } = autoscaling.facts;
  const [pending, all] = [read(cluster, 'pendingPods'), read(cluster, 'pods')];
  const residents = residentsQuery(autoscaling);
  const others = all.value?.items ?? (residents && poller.read(residents).value);
  const waiting = (pending.value ?? all.value)?.items;

  return {
    pods:              waiting && merged(waiting, others ?? NO_PODS),
    onlyWaitingPods:   !all.value,
    withoutSamplePods: !others,
    reads:             { pods: outcomeOf(all.value || (!pending.problem && all.problem) ? all : pending) },
  };
}

/** Reactive, and makes no request. */
export function snapshotOf(autoscaling: Autoscaling, read: ReadPart = readInventory): Snapshot {
  const { cluster } = autoscaling.facts;
  const state = stateSnapshotOf(cluster);
  const pods = podsOf(autoscaling, read);
  const readings = SNAPSHOT_PARTS.map((part) => ({ part, reading: read(cluster, part) }));

  return {
    ...state,
    ...pods,
    ...priorityExpanderOf(autoscaling),
    ...Object.fromEntries(readings.map(({ part, reading }) => [part, reading.value?.items])),
    reads: { ...state.reads, ...pods.reads, ...Object.fromEntries(readings.map(({ part, reading }) => [part, outcomeOf(reading)])) },
  };
}

const READ_AT_ONCE = 3;

/** For an export: every list is read afresh, since a view keeps only some up to date. */
export async function wholeSnapshotOf(autoscaling: Autoscaling): Promise<Snapshot> {
  const { cluster } = autoscaling.facts;
  const extra = new Map<Part, Reading<unknown>>();
  const read = ((_cluster, part) => extra.get(part) ?? readInventory(cluster, part)) as ReadPart;
  const parts = (['pendingPods', 'pods', ...SNAPSHOT_PARTS] as const).filter((part) => isWithinReach(cluster, part)).values();

  await Promise.all(Array.from({ length: READ_AT_ONCE }, async() => {
    for (const part of parts) {
      const { problem, ...reading } = await poller.readOnce(inventoryQuery(cluster, part));

      // What was read earlier is not what the cluster is.
      extra.set(part, problem ? { problem } : reading);
    }
  }));

  return snapshotOf(autoscaling, read);
}
