// How much of each pool is taken, as the scheduler counts it: by requests, not by use.
import { groupBy, maxBy } from '../collections';
import { isInService } from '../forecast/samples';
import type { NodeGroup, Simulation } from '../forecast/simulation';
import type { KubeNode } from '../kube/objects';
import { addTo, type Resources } from '../kube/pods';
import type { LivePool } from '../model/livePool';

export interface ResourceCapacity {
  resource: string;
  requested: number;
  idle: number;
  /** What the nodes up to the maximum would add. Null where such a node is not known. */
  reserve: number | null;
  /** The share of a node that DaemonSets and static pods take. */
  daemonShare: number | null;
}

export interface PoolCapacity {
  pool: LivePool;
  /** Those that take pods. The others count for nothing here. */
  nodes: number;
  outOfService: number;
  /** How many more the maximum allows. */
  headroom: number;
  resources: ResourceCapacity[];
  /** The resource of which the largest share is requested. */
  scarcest: string | null;
}

const total = (amounts: Resources[]): Resources => amounts.reduce((sum, more) => addTo(sum, more), {});

const takenShare = ({ requested, idle }: ResourceCapacity): number => requested / (requested + idle) || 0;

function capacityOf(pool: LivePool, members: KubeNode[], group: NodeGroup | undefined, simulation: Simulation): PoolCapacity {
  const nodes = members.filter(isInService).flatMap((node) => simulation.nodes.get(node) ?? []);
  const allocatable = total(nodes.map((node) => node.allocatable));
  const requested = total(nodes.flatMap(({ residents }) => residents.map(({ podClass }) => podClass.requests)));
  const daemons = total(group?.daemons.map(({ podClass }) => podClass.requests) ?? []);
  const perNode = group?.template.allocatable;
  const headroom = pool.autoscaled ? Math.max((pool.max ?? 0) - members.length, 0) : 0;
  const isGpu = (name: string) => simulation.behaviour.gpuResources.includes(name) || name.endsWith('/gpu');
  const gpus = Object.entries({ ...perNode, ...allocatable }).filter(([name, amount]) => isGpu(name) && amount > 0).map(([name]) => name);

  const resources = ['cpu', 'memory', 'pods', ...gpus].map((resource): ResourceCapacity => ({
    resource,
    requested:   requested[resource] ?? 0,
    idle:        Math.max((allocatable[resource] ?? 0) - (requested[resource] ?? 0), 0),
    reserve:     perNode || !headroom ? headroom * (perNode?.[resource] ?? 0) : null,
    daemonShare: perNode?.[resource] ? (daemons[resource] ?? 0) / perNode[resource] : null,
  }));

  return {
    pool,
    headroom,
    resources,
    nodes:        nodes.length,
    outOfService: members.length - nodes.length,
    scarcest:     maxBy(resources.filter(takenShare), takenShare)?.resource ?? null,
  };
}

/** Of each pool that takes workloads. */
export function poolCapacities(simulation: Simulation): PoolCapacity[] {
  const { pools, groups, nodes, membership } = simulation;
  const members = groupBy(nodes.keys(), membership.ofNode);

  return pools
    .filter((pool) => pool.autoscaled || (pool.worker && members.has(pool)))
    .map((pool) => capacityOf(pool, members.get(pool) ?? [], groups.find((group) => group.pool === pool), simulation));
}
