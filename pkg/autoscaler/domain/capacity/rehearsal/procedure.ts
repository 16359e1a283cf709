// How this cluster goes through a pool's machines.
import { sum } from '../../collections';
import { type DrainOptions, poolsIn, type Share } from '../../kube/clusterObjects';
import { parseDuration } from '../../kube/duration';
import type { LivePool } from '../../model/livePool';
import { holdsQuorum } from '../../model/pool';
import type { Snapshot } from '../../model/snapshot';

export interface Procedure {
  inPlace: boolean;
  drains: boolean;
  /** After a timeout, a machine is deleted with the pods that could not be evicted. */
  givesUp: boolean;
  /** How many machines are out of service together. */
  atOnce: number;
  /** How many of their successors come first. */
  surge: number;
  evictsBarePods: boolean;
  evictsScratchData: boolean;
  heedsBudgets: boolean;
}

function machinesIn(share: Share, total: number, round: (machines: number) => number): number {
  const amount = parseInt(String(share)) || 0;

  return String(share).endsWith('%') ? round(amount * total / 100) : amount;
}

function replacement(pool: LivePool, { cluster }: Snapshot, drain = pool.drains): Procedure {
  const own = poolsIn(cluster).find(({ name }) => name === pool.name);
  const { strategy, rollout, template } = pool.machineGroup?.spec ?? {};
  const { maxSurge = 1, maxUnavailable = 0 } = own?.rollingUpdate ?? rollout?.strategy?.rollingUpdate ?? strategy?.rollingUpdate ?? {};
  const timeout = own?.drainBeforeDeleteTimeout ?? template?.spec?.nodeDrainTimeout;
  const surge = machinesIn(maxSurge, pool.wanted ?? 0, Math.ceil);

  return {
    surge,
    inPlace:           false,
    drains:            drain,
    givesUp:           !!(parseDuration(timeout ?? '') || template?.spec?.deletion?.nodeDrainTimeoutSeconds),
    atOnce:            Math.max(surge + machinesIn(maxUnavailable, pool.wanted ?? 0, Math.floor), 1),
    evictsBarePods:    true,
    evictsScratchData: true,
    heedsBudgets:      true,
  };
}

/** What Rancher's form sets when draining is turned on. */
const FORM_DEFAULTS: DrainOptions = { deleteEmptyDirData: true };

function upgrade(pool: LivePool, pools: LivePool[], { cluster }: Snapshot, drain?: boolean): Procedure {
  const strategy = cluster?.spec?.rkeConfig?.upgradeStrategy ?? {};
  const role = holdsQuorum(pool) ? 'controlPlane' : 'worker';
  const own = strategy[`${ role }DrainOptions`] ?? {};
  const options = own.enabled ? own : { ...FORM_DEFAULTS, ...own };
  const peers = sum(pools.filter((other) => holdsQuorum(other) === holdsQuorum(pool)).map(({ wanted }) => wanted ?? 0));

  return {
    inPlace:           true,
    drains:            drain ?? !!own.enabled,
    givesUp:           false,
    atOnce:            machinesIn(strategy[`${ role }Concurrency`] || 1, peers, Math.ceil) || Infinity,
    surge:             0,
    evictsBarePods:    !!options.force,
    evictsScratchData: !!options.deleteEmptyDirData,
    heedsBudgets:      !options.disableEviction,
  };
}

export interface Choices {
  /** Upgrades each machine where it stands, in place of replacing it. */
  inPlace?: boolean;
  /** By default, the cluster's own setting for that kind of change. */
  drain?: boolean;
}

export const procedureFor = (pool: LivePool, pools: LivePool[], snapshot: Snapshot, { inPlace, drain }: Choices): Procedure =>
  (inPlace ? upgrade(pool, pools, snapshot, drain) : replacement(pool, snapshot, drain));
