import { cached } from '../collections';
import type { NewPods } from '../kube/newPods';
import type { Pod } from '../kube/objects';
import type { Resources } from '../kube/pods';
import type { LivePool } from '../model/livePool';
import type { PodClass, PodInfo } from '../scheduler/podClass';
import { type NodeGroup, nodeGroupsOf } from './nodeGroup';
import { type ClusterLimits, clusterLimitsOf } from './scaleUp/clusterLimits';
import { withSize } from './scaleUp/templateNode';
import type { Simulation } from './simulation';
import { type Standing, standingsIn } from './standing';

/** What is different from the cluster as it is. */
export interface Scenario {
  /** The cluster's own pools, changed. */
  pools?: LivePool[];
  /** A pool whose nodes are like those of the pool with the id `like`, but for their size. It has none yet. */
  newPool?: { pool: LivePool; like: string; size: Resources };
  /** The names of nodes that are deleted at once. Their pools' sizes are without them. */
  deleted?: string[];
  /** The names of nodes that fail. They stay in the cluster, not ready. */
  failed?: string[];
  /** So many nodes are not ready that the autoscaler stops. */
  stopsAutoscaler?: boolean;
  /** Pods that are deleted. */
  dropped?: Pod[];
  /** Pods that do not exist yet, by workload. */
  arriving?: NewPods[];
  /** Only whether pods wait is asked, so the loop ends as soon as none does. */
  endsOnceNoneWaits?: boolean;
  /** `--balance-similar-node-groups` is turned on. */
  balances?: boolean;
}

/** A scenario, ready to be run with any seed. */
export interface Setup extends Simulation {
  scenario: Scenario;
  /** By pool id. */
  groups: Map<string, NodeGroup>;
  limits: ClusterLimits;
  arriving: PodInfo[][];
  /** Whether the loop may decide about such pods. */
  standingOf(podClass: PodClass): Standing;
}

export function setupOf(simulation: Simulation, scenario: Scenario): Setup {
  const { cluster } = simulation;
  const changed = new Map(scenario.pools?.map((pool) => [pool.id, pool]));
  const pools = simulation.pools.map((pool) => changed.get(pool.id) ?? pool);
  const isClusterUnhealthy = simulation.isClusterUnhealthy || !!scenario.stopsAutoscaler;
  const groups = nodeGroupsOf({ ...simulation, pools }, isClusterUnhealthy, new Set(scenario.failed));
  const classes = new Map<Pod, PodClass>();
  const replicaOf = (pod: Pod): PodInfo => ({ pod, podClass: cached(classes, pod, () => cluster.podInfo(pod).podClass) });
  const arriving = scenario.arriving?.map((pods) => pods.map(replicaOf)) ?? [];
  const limits = clusterLimitsOf(simulation);

  if (scenario.newPool) {
    const { pool, like, size } = scenario.newPool;
    const templates = groups.get(like)?.templates.map((template) => withSize(template, size)) ?? [];

    groups.set(pool.id, { pool, templates, members: [], stall: null });
    pools[pool.id === like ? pools.findIndex(({ id }) => id === like) : pools.length] = pool;
  }

  return { ...simulation, pools, scenario, groups, arriving, limits, isClusterUnhealthy, standingOf: standingsIn(simulation) };
}
