import type { MachineGroup } from '../kube/clusterObjects';
import { minorOf } from '../kube/version';
import { type HoldNote, readHoldNote } from '../scaling/notes';
import { wholeNumber } from '../scaling/validateScaling';
import { sourceOf } from '../sources';
import type { Installation } from '../sources/installation';
import { toReportedPool } from '../sources/reported';
import { type Facts, hasBounds, type PauseSwitch, type Pool, type Source } from '../sources/source';
import { isFresh } from '../status/freshness';
import type { Group, Report } from '../status/report';
import { assess, type Assessment } from './assess';
import { isRollingOut } from './rollout';
import { type Activity, groupActivity } from './states';

/** A pool together with what the autoscaler says of it. */
export interface LivePool extends Pool {
  autoscaled: boolean;
  min: number | null;
  max: number | null;
  ready: number | null;
  wanted: number | null;
  group: Group | null;
  /** Null without a group, and where the report is too old to tell. */
  activity: Activity | null;
  hold: HoldNote | null;
}

/** Everything that the views show of one cluster. */
export interface Autoscaling extends Assessment {
  facts: Facts;
  kind: Source['kind'];
  /** There are bounds, or an autoscaler's Deployment. */
  configured: boolean;
  report: Report | null;
  pools: LivePool[];
  /** The pools that the editor lists. */
  configuredPools: Pool[];
  editable: boolean;
  asksProvider: boolean;
  pause: PauseSwitch;
  /** It was paused for rollouts, and they have ended. */
  resumeDue: boolean;
  installation: Installation | null;
  version: string;
  versionAssumed: boolean;
}

const NEWEST_KNOWN_VERSION = '1.36.0';

function toLivePool(pool: Pool, group: Group | null): LivePool {
  return {
    ...pool,
    group,
    autoscaled: hasBounds(pool) || !!group,
    min:        wholeNumber(pool.bounds.min ?? group?.min),
    max:        wholeNumber(pool.bounds.max ?? group?.max),
    ready:      group?.health.ready ?? null,
    wanted:     group?.target ?? pool.count,
    activity:   group && groupActivity(group),
    hold:       readHoldNote(pool.annotations),
  };
}

/** Pairs pools with reported groups. A group that is no pool's gets a row of its own. */
export function livePools(pools: Pool[], report: Report | null | undefined, cloud: Facts['cluster']['cloud'] = null): LivePool[] {
  const groups = new Map(report?.groups.map((group) => [group.name, group]));
  const claimed = new Set(pools.map(({ groupName }) => groupName));
  const unclaimed = [...groups.values()].filter(({ name }) => !claimed.has(name));
  // Without its MachineDeployment a pool cannot be told from its group, and would be listed twice.
  const distinct = pools.filter((pool) => pool.groupName || !hasBounds(pool) || !unclaimed.length);

  return [
    ...distinct.map((pool) => toLivePool(pool, groups.get(pool.groupName ?? '') ?? null)),
    ...unclaimed.map((group) => toLivePool(toReportedPool(group, cloud), group)),
  ];
}

function rolloutsEnded({ note, paused }: PauseSwitch, { machineGroups }: Facts): boolean {
  const rollouts = note?.rollouts ?? [];
  const hasOldMachines = (group: MachineGroup) => isRollingOut(group) || (group.status?.replicas ?? 0) > (group.spec?.replicas ?? Infinity);

  return (
    paused &&
    rollouts.length > 0 &&
    !!machineGroups?.every((group) => !rollouts.includes(group.metadata.name) || !hasOldMachines(group))
  );
}

/** A Deployment that someone left at 0 replicas is not the autoscaler that reports. Resuming it would start a second. */
function withoutLeftovers(facts: Facts): Facts {
  const installations = facts.installations?.filter(({ replicas, note }) => replicas > 0 || note || !isFresh(facts.status));

  return installations ? { ...facts, installations } : facts;
}

export function describeAutoscaling(known: Facts): Autoscaling {
  const facts = withoutLeftovers(known);
  const source = sourceOf(facts);
  const configuredPools = source.pools(facts);
  const pause = source.pauseSwitch(facts);
  const report = facts.status.value?.report ?? null;
  const installation = facts.installations?.find(({ replicas }) => replicas > 0) ?? facts.installations?.[0] ?? null;
  const configured = configuredPools.some(hasBounds) || !!installation;
  const pools = livePools(configuredPools, report, facts.cluster.cloud);
  const asksProvider = source.asksProvider?.(facts) ?? false;
  // The autoscaler's minor version is meant to match that of Kubernetes.
  const assumedVersion = source.assumedVersion?.(facts) ?? `${ minorOf(facts.cluster.kubernetesVersion ?? NEWEST_KNOWN_VERSION) }.0`;

  return {
    ...assess(facts, source, { configured, paused: pause.paused }),
    facts,
    configured,
    configuredPools,
    report,
    pause,
    installation,
    asksProvider,
    kind:           source.kind,
    pools:          isFresh(facts.status) ? pools : pools.map((pool) => ({ ...pool, activity: null })),
    editable:       asksProvider || configuredPools.some(({ readOnly }) => !readOnly),
    resumeDue:      rolloutsEnded(pause, facts),
    version:        installation?.version ?? assumedVersion,
    versionAssumed: !installation?.version,
  };
}
