import type { Behaviour } from '../autoscaler/behaviour';
import { parsePriorities, type Priorities } from '../autoscaler/priorities';
import type { RkeConfig } from '../kube/clusterObjects';
import type { LivePool } from '../model/livePool';
import type { Snapshot } from '../model/snapshot';
import { isHalted } from './assess';
import type { Autoscaling } from './describe';

/** What a simulation needs to know of the autoscaler, as plain data. */
export interface Brief {
  clusterName: string;
  pools: LivePool[];
  /** How Rancher replaces and upgrades the machines. */
  rkeConfig: RkeConfig;
  behaviour: Behaviour;
  isClusterUnhealthy: boolean;
  /** No autoscaler is known to be at work. */
  isHalted: boolean;
  /** Null where the `priority` expander has no ConfigMap, and absent where that was not read. */
  priorities?: Priorities | null;
}

/** Each pool's address holds the whole cluster, of which a simulation reads nothing. */
function withoutDocument(pool: LivePool): LivePool {
  const { address } = pool;

  return { ...pool, address: address && { ...address, document: { metadata: { name: address.document.metadata.name } } } };
}

export function briefOf(autoscaling: Autoscaling, { priorityExpander }: Snapshot): Brief {
  const { facts, pools, behaviour, report } = autoscaling;
  const { machinePools, upgradeStrategy } = facts.cluster.object.spec?.rkeConfig ?? {};

  return {
    behaviour,
    clusterName:        facts.cluster.name,
    pools:              pools.map(withoutDocument),
    rkeConfig:          { machinePools, upgradeStrategy },
    isClusterUnhealthy: report?.health.status === 'Unhealthy',
    isHalted:           isHalted(autoscaling),
    priorities:         priorityExpander && parsePriorities(priorityExpander),
  };
}
