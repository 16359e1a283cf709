// How much of each pool is taken, as the scheduler counts it: by requests, not by use.
import { isExpendable } from '../autoscaler/behaviour';
import { groupBy, maxBy } from '../collections';
import { nextNodes, type Simulation, type Template } from '../forecast';
import type { KubeNode, Pod } from '../kube/objects';
import { isPlaceholder } from '../kube/placeholders';
import { addTo, type Resources } from '../kube/pods';
import type { LivePool } from '../model/livePool';
import { isInService } from '../model/samples';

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

function capacityOfPool(pool: LivePool, members: KubeNode[], next: Template | undefined, simulation: Simulation): PoolCapacity {
  const nodes = members.filter(isInService).flatMap((node) => simulation.nodes.get(node.metadata.name)?.info ?? []);
  // Expendable pods yield to any other.
  const counts = ({ pod }: { pod: Pod }) => !isExpendable(pod, simulation.behaviour) && !isPlaceholder(pod);
  const allocatable = total(nodes.map((node) => node.allocatable));
  const requested = total(nodes.flatMap(({ pods }) => pods.filter(counts).map(({ podClass }) => podClass.requests)));
  const daemons = total(next?.daemons.map(({ podClass }) => podClass.requests) ?? []);
  const perNode = next?.allocatable;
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
  const { pools, snapshot, membership } = simulation;
  const members = groupBy(snapshot.nodes ?? [], membership.ofNode);
  const next = nextNodes(simulation);

  return pools
    .filter((pool) => pool.autoscaled || (pool.worker && members.has(pool)))
    .map((pool) => capacityOfPool(pool, members.get(pool) ?? [], next.get(pool.id), simulation));
}
