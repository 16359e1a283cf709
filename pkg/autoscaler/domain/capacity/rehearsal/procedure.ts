// How this cluster goes through a pool's machines.
import { sum } from '../../collections';
import { type DrainOptions, type RkeConfig, type Share } from '../../kube/clusterObjects';
import { parseDuration } from '../../kube/duration';
import type { LivePool } from '../../model/livePool';
import { holdsQuorum } from '../../model/pool';
import type { Brief } from '../../state/brief';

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

function replacement(pool: LivePool, { machinePools }: RkeConfig, drain = pool.drains): Procedure {
  const own = machinePools?.find(({ name }) => name === pool.name);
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

const UNLIMITED = 0;

/** What Rancher's form sets when draining is turned on. */
const FORM_DEFAULTS: DrainOptions = { deleteEmptyDirData: true };

/** The pools whose machines share one concurrency, this one among them. */
export const peersOf = (pool: LivePool, pools: LivePool[]): LivePool[] => pools.filter((other) => holdsQuorum(other) === holdsQuorum(pool));

function upgrade(pool: LivePool, pools: LivePool[], { upgradeStrategy }: RkeConfig, drain?: boolean): Procedure {
  const strategy = upgradeStrategy ?? {};
  const role = holdsQuorum(pool) ? 'controlPlane' : 'worker';
  const own = strategy[`${ role }DrainOptions`] ?? {};
  const options = own.enabled ? own : { ...FORM_DEFAULTS, ...own };
  const machines = sum(peersOf(pool, pools).map(({ wanted }) => wanted ?? 0));
  const setting = String(strategy[`${ role }Concurrency`] ?? '');
  const concurrency = machinesIn(setting || 1, machines, Math.ceil);

  return {
    inPlace:           true,
    drains:            drain ?? !!own.enabled,
    givesUp:           false,
    atOnce:            concurrency === UNLIMITED ? Infinity : concurrency,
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
  /** Settings that have not been saved yet. */
  rkeConfig?: RkeConfig;
}

export function procedureFor(pool: LivePool, brief: Brief, { inPlace, drain, rkeConfig = brief.rkeConfig }: Choices): Procedure {
  return inPlace ? upgrade(pool, brief.pools, rkeConfig, drain) : replacement(pool, rkeConfig, drain);
}
