import { groupBy } from '../collections';
import type { Pod } from '../kube/objects';
import { isUnschedulable, refKey, workloadOf } from '../kube/pods';
import type { LivePool } from '../model/livePool';
import type { Snapshot } from '../model/snapshot';
import type { Doubt } from '../scheduler/refusal';
import { describeSnapshot } from '../state/describe';
import { finish, type Steps } from '../steps';
import { batchesOf, type Demand, demandsOf } from './grow/demand';
import { Growth } from './grow/growth';
import { poolFitsOf } from './grow/poolFit';
import { type Standstill, standstillOf, whyIgnored } from './grow/standstill';
import { asCreated, schedule } from './newPods';
import { judgeNodes, removeTogether } from './shrink/shrink';
import { simulate, situationOf, sizeOf } from './simulation';

export interface Change {
  /** By group. */
  bounds?: Record<string, { min?: number; max?: number }>;
  /** Pods that do not exist yet. */
  add?: { pod: Pod; count: number }[];
}

export interface PoolForecast {
  /** The MachineDeployment's name, or else the node group's. */
  group: string;
  from: number | null;
  /** Null where it is not known. */
  to: number | null;
}

export interface Waiting {
  /** The first of them. */
  pod: { namespace?: string; name: string };
  count: number;
  code: Standstill;
  /** For `unknown`. */
  doubts: Doubt[];
}

export interface Forecast {
  pools: PoolForecast[];
  waiting: Waiting[];
}

const groupOf = ({ machineGroup, groupName, name }: LivePool): string => machineGroup?.metadata.name ?? groupName ?? name;

function withBounds(pools: LivePool[], bounds: Change['bounds'] = {}): LivePool[] {
  const stranger = Object.keys(bounds).find((group) => !pools.some((pool) => groupOf(pool) === group));

  if (stranger !== undefined) {
    throw new RangeError(`The snapshot has no group named ${ stranger }`);
  }

  return pools.map((pool) => {
    const given = bounds[groupOf(pool)];

    return given ? { ...pool, autoscaled: true, min: given.min ?? pool.min, max: given.max ?? pool.max } : pool;
  });
}

function countsOf(add: Change['add'] = []): Map<Pod, number> {
  const odd = add.find(({ count }) => !Number.isSafeInteger(count) || count < 0);

  if (odd) {
    throw new RangeError(`The count of ${ odd.pod.metadata.name } is ${ odd.count }, not a whole number of 0 or more`);
  }

  return new Map(add.map(({ pod, count }) => [asCreated(pod), count]));
}

export function* forecastInSteps(snapshot: Snapshot, { bounds, add }: Change = {}): Steps<Forecast> {
  const autoscaling = describeSnapshot(snapshot);
  const pools = withBounds(autoscaling.pools, bounds);
  const refused = snapshot.pods?.filter(isUnschedulable) ?? [];
  const added = countsOf(add);
  const simulation = yield* simulate(situationOf({ ...autoscaling, pools }, snapshot), [...refused, ...added.keys()]);
  const { layout, behaviour } = simulation;

  const old = [...groupBy(refused, (pod) => refKey(workloadOf(pod))).values()].flatMap((pods) => demandsOf(simulation, pods));
  const demands = [...old, ...yield* schedule(simulation, added)];
  const batches = batchesOf(demands.filter((demand) => !demand.doubts.length && !whyIgnored(demand, behaviour)), layout);
  const growth = new Growth(simulation);
  const isUnhealthy = autoscaling.report?.health.status === 'Unhealthy';

  yield* growth.useArrivedNodes(batches);
  yield* growth.useComingNodes(batches);
  yield* growth.toRest(isUnhealthy ? [] : batches, ({ max }) => max ?? 0, 'new');
  const left = demands.filter((demand) => demand.left > 0);
  const fits = yield* poolFitsOf(simulation, left);
  const judgements = yield* judgeNodes(simulation);

  yield* removeTogether(simulation, judgements);
  const mayBeNeeded = [...new Set(fits.values())].flat().filter(({ code, pool }) => code === 'unknown' && pool.min !== pool.max);
  const mayShrink = judgements.filter(({ verdict }) => verdict === 'unknown');
  const uncertain = new Set([...growth.contested, ...[...mayBeNeeded, ...mayShrink].map(({ pool }) => pool)]);

  function waitingOf(demand: Demand): Waiting {
    const { namespace, name } = demand.pod.metadata;
    const own = fits.get(demand) ?? [];
    const code = whyIgnored(demand, behaviour) ?? (isUnhealthy ? 'unhealthy' : standstillOf(own, growth));

    return { pod: { namespace, name }, count: demand.left, code, doubts: code === 'unknown' ? own[0].doubts : [] };
  }

  return {
    pools: pools
      .filter(({ autoscaled }) => autoscaled)
      .map((pool) => ({ group: groupOf(pool), from: pool.wanted, to: uncertain.has(pool) ? null : sizeOf(simulation, pool) })),
    waiting: left.map(waitingOf),
  };
}

/** The pools' sizes and the pods that still wait, once a running autoscaler has come to rest after the change. */
export const forecast = (snapshot: Snapshot, change?: Change): Forecast => finish(forecastInSteps(snapshot, change));
