import { type Behaviour, behaviourOf, NEWEST_KNOWN_VERSION } from '../autoscaler/behaviour';
import { isFresh } from '../autoscaler/status/freshness';
import type { Report } from '../autoscaler/status/report';
import type { MachineGroup } from '../kube/clusterObjects';
import { minorOf } from '../kube/version';
import { type Facts, factsOf } from '../model/facts';
import type { Installation } from '../model/installation';
import type { LivePool } from '../model/livePool';
import type { PauseSwitch } from '../model/pauseSwitch';
import { hasBounds, type Pool } from '../model/pool';
import { isRollingOut } from '../model/rollouts';
import type { Snapshot } from '../model/snapshot';
import { sourceOf } from '../sources';
import type { Source } from '../sources/source';
import { assess, type Assessment } from './assess';
import { livePools } from './livePools';
import { type WaitingPods, waitingPodsOf } from './waiting';

/** Everything that the views show of one cluster. */
export interface Autoscaling extends Assessment {
  facts: Facts;
  kind: Source['kind'];
  /** There are bounds, or an autoscaler's Deployment. */
  configured: boolean;
  report: Report | null;
  /** Null where none is known to wait. */
  waiting: WaitingPods | null;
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
  behaviour: Behaviour;
}

function rolloutsEnded({ note, paused }: PauseSwitch, { machineGroups }: Facts): boolean {
  const rollouts = note?.rollouts ?? [];
  const hasSurplus = ({ status, spec }: MachineGroup) => (status?.replicas ?? 0) > (spec?.replicas ?? Infinity);
  const isUnderWay = (group: MachineGroup) => rollouts.includes(group.metadata.name) && (isRollingOut(group) || hasSurplus(group));

  return paused && rollouts.length > 0 && !!machineGroups && !machineGroups.some(isUnderWay);
}

/** The autoscaler's minor version is meant to match that of Kubernetes. */
const assumedVersion = (facts: Facts, source: Source): string =>
  source.assumedVersion?.(facts) ?? `${ minorOf(facts.cluster.kubernetesVersion ?? NEWEST_KNOWN_VERSION) }.0`;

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
  const knownVersion = installation?.version ?? facts.autoscalerVersion;
  const version = knownVersion ?? assumedVersion(facts, source);
  const behaviour = behaviourOf(version, installation?.flags);
  const waiting = waitingPodsOf(facts, behaviour);

  return {
    ...assess(facts, source, { configured, paused: pause.paused, waiting }),
    facts,
    configured,
    configuredPools,
    report,
    pause,
    installation,
    asksProvider,
    behaviour,
    waiting,
    kind:           source.kind,
    pools:          isFresh(facts.status) ? pools : pools.map((pool) => ({ ...pool, activity: null })),
    editable:       asksProvider || configuredPools.some(({ readOnly }) => !readOnly),
    resumeDue:      rolloutsEnded(pause, facts),
    version,
    versionAssumed: !knownVersion,
  };
}

export const describeSnapshot = (snapshot: Snapshot): Autoscaling => describeAutoscaling(factsOf(snapshot));

/** There are bounds or a report, as far as this user can see. */
export const showsAutoscaler = ({ configured, facts }: Autoscaling): boolean => configured || !!facts.status.value;
