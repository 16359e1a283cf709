import { asCreated, copiesOf, type NewPods } from '../kube/newPods';
import type { Pod } from '../kube/objects';
import { parseQuantity } from '../kube/quantity';
import type { LivePool } from '../model/livePool';
import type { Snapshot } from '../model/snapshot';
import type { Doubt } from '../scheduler/refusal';
import { briefOf } from '../state/brief';
import { describeSnapshot } from '../state/describe';
import { isWait, type Wait } from './fate';
import { allPodsOf, type PodsOutcome } from './outcome';
import { resizeTo, withCount } from './resize';
import { simulate, withRanges } from './simulate';
import { simulationOf } from './simulation';

export interface Change {
  /** By group. A size that they exclude is moved to the nearer one, as saving them would. */
  bounds?: Record<string, { min?: number; max?: number }>;
  /** Pods that do not exist yet. */
  add?: { pod: Pod; count: number }[];
}

export interface PoolForecast {
  /** The MachineDeployment's name, or else the node group's. */
  group: string;
  from: number | null;
  /** The likeliest size. Null where it is not known. */
  to: number | null;
  /** What chance may make of it. */
  range: [least: number, most: number] | null;
}

export interface Waiting {
  /** The first of them. */
  pod: { namespace?: string; name: string };
  count: number;
  code: Wait;
  /** For `unknown`. */
  doubts: Doubt[];
}

export interface Forecast {
  pools: PoolForecast[];
  waiting: Waiting[];
}

export const groupOf = ({ machineGroup, groupName, name }: LivePool): string => machineGroup?.metadata.name ?? groupName ?? name;

/** Kubernetes supports no more in one cluster. */
const MOST_PODS = 150_000;

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;

function boundedPool(pool: LivePool, given: { min?: number; max?: number }): LivePool {
  const [min, max] = [given.min ?? pool.min, given.max ?? pool.max];
  const size = pool.wanted === null ? null : Math.min(Math.max(pool.wanted, given.min ?? 0), given.max ?? Infinity);
  const bounded = { ...pool, autoscaled: true, min, max };

  if (!isCount(min ?? 0) || !isCount(max ?? 0) || (min ?? 0) > (max ?? Infinity)) {
    throw new RangeError(`The bounds of ${ groupOf(pool) } are ${ min } to ${ max }, not two whole numbers in order`);
  }

  return size === null || size === pool.wanted ? bounded : withCount(bounded, size);
}

function withBounds(pools: LivePool[], bounds: Change['bounds'] = {}): LivePool[] {
  const byGroup = new Map(Object.entries(bounds));
  const stranger = [...byGroup.keys()].find((group) => !pools.some((pool) => groupOf(pool) === group));

  if (stranger !== undefined) {
    throw new RangeError(`The snapshot has no group named ${ stranger }`);
  }

  return pools.map((pool) => {
    const given = byGroup.get(groupOf(pool));

    return given ? boundedPool(pool, given) : pool;
  });
}

function toNewPods({ pod, count }: { pod: Pod; count: number }): NewPods {
  if (!pod?.spec || !pod.metadata) {
    throw new RangeError('A pod to add needs metadata and a spec');
  }
  const created = asCreated(pod);
  const { containers = [], initContainers = [] } = created.spec;
  const requests = [...containers, ...initContainers].flatMap(({ resources }) => Object.entries(resources?.requests ?? {}));
  const odd = requests.find(([, amount]) => parseQuantity(String(amount)) === null);

  if (!isCount(count) || count > MOST_PODS) {
    throw new RangeError(`The count of ${ pod.metadata.name } is ${ count }, not a whole number from 0 to ${ MOST_PODS }`);
  }
  if (odd) {
    throw new RangeError(`${ pod.metadata.name } requests ${ odd[1] } of ${ odd[0] }, which is not a quantity of 0 or more`);
  }

  return copiesOf(created, count);
}

function toWaiting({ pod: { metadata }, count, fate, doubts }: PodsOutcome): Waiting[] {
  return isWait(fate) ? [{ pod: { namespace: metadata.namespace, name: metadata.name }, count, code: fate, doubts }] : [];
}

/** The pools' sizes and the pods that still wait, once a running autoscaler has come to rest after the change. */
export function forecast(snapshot: Snapshot, { bounds, add = [] }: Change = {}): Forecast {
  const autoscaling = describeSnapshot(snapshot);
  const simulation = simulationOf(briefOf(autoscaling, snapshot), snapshot);
  const scenario = { ...resizeTo(withBounds(autoscaling.pools, bounds), simulation), arriving: add.map(toNewPods) };
  const outcome = withRanges(simulate(simulation, scenario), simulation, scenario);
  const sizeNow = new Map(autoscaling.pools.map(({ id, wanted }) => [id, wanted]));

  return {
    pools:   outcome.pools.map(({ pool, to, range }) => ({ group: groupOf(pool), from: sizeNow.get(pool.id) ?? null, to, range })),
    waiting: allPodsOf(outcome).flatMap(toWaiting),
  };
}
