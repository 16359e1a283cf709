// Some pods' fate is settled before the loop begins.
import { type Behaviour, isExpendable } from '../autoscaler/behaviour';
import { decisionFinder, type Decisions } from '../autoscaler/events/decisions';
import { cached, groupBy, present } from '../collections';
import { isDaemon, isUnschedulable } from '../kube/pods';
import { hasAllPods } from '../model/snapshot';
import type { ClusterSnapshot } from '../scheduler/clusterSnapshot';
import { dependsOnOtherNodes } from '../scheduler/listsNeeded';
import type { PodClass, PodInfo } from '../scheduler/podClass';
import { preFilter } from '../scheduler/preFilter';
import { type Doubt, PODS_UNREAD } from '../scheduler/refusal';
import type { Wait } from './fate';
import { nodeGroupsOf } from './nodeGroup';
import { contradicts, isRefusedForLimit, isSaidToLackStorage, unsimulatedRefusal } from './scaleUp/heard';
import { type PoolFit, poolFitsOf, takesPod, unknownFit } from './scaleUp/poolFit';
import type { Simulation } from './simulation';

export interface Standing {
  /** Why the autoscaler adds no node for them, whatever the pools are like. */
  wait: Wait | null;
  doubts: Doubt[];
  /** For pods that wait now: how a new node of each pool compares, before anything has changed. */
  fits: PoolFit[];
}

/** The scheduler may still find a place for these. */
export const isTriedByScheduler = ({ wait }: Standing): boolean => !wait || wait === 'expendable' || wait === 'cluster-limit';

const DISAGREES: Doubt = { code: 'disagrees' };

function doubtsAbout({ pod, podClass }: PodInfo, { snapshot, cluster }: Simulation): Doubt[] {
  const needsAllPods = !isUnschedulable(pod) || dependsOnOtherNodes(pod) || !!snapshot.withoutSamplePods;
  const doubts = [...preFilter(podClass, cluster).doubts, needsAllPods && !hasAllPods(snapshot) && PODS_UNREAD, unsimulatedRefusal(pod)];

  return doubts.filter(present);
}

function whyIgnored({ pod, podClass: { claims } }: PodInfo, behaviour: Behaviour): Wait | null {
  const knowsVolumes = claims.some(({ places, driver }) => places.length || driver);

  if (isDaemon(pod)) {
    return 'node-bound';
  }
  if (claims.some(({ fault }) => fault) || (!knowsVolumes && isSaidToLackStorage(pod))) {
    return 'storage';
  }

  return isExpendable(pod, behaviour) ? 'expendable' : null;
}

function ownStanding(pod: PodInfo, simulation: Simulation): Standing {
  const doubts = doubtsAbout(pod, simulation);

  return { doubts, fits: [], wait: whyIgnored(pod, simulation.behaviour) ?? (doubts.length ? 'unknown' : null) };
}

function afterHearing(own: Standing, decisions: Decisions, fits: PoolFit[]): Standing {
  if (own.wait) {
    return { ...own, fits: own.wait === 'node-bound' ? [] : fits };
  }
  if (isRefusedForLimit(decisions) && fits.some(takesPod)) {
    return { ...own, fits, wait: 'cluster-limit' };
  }
  if (contradicts(decisions, fits)) {
    const doubted = fits.map((fit) => (fit.code === 'fits' ? unknownFit(fit.pool, [DISAGREES]) : fit));

    return { wait: 'unknown', doubts: [DISAGREES], fits: doubted };
  }

  return { ...own, fits };
}

function standingsOfUnschedulable(simulation: Simulation): Map<PodClass, Standing> {
  const decisionsOn = decisionFinder(simulation.timeline);
  const classes = [...groupBy(simulation.unschedulable, ({ podClass }) => podClass)].map(([podClass, pods]) =>
    ({ podClass, decisions: decisionsOn(pods.map(({ pod }) => pod)), ...ownStanding(pods[0], simulation) }));
  const fits = poolFitsOf(classes, nodeGroupsOf(simulation, false, new Set()).values(), simulation);

  return new Map(classes.map(({ podClass, decisions, ...own }) => [podClass, afterHearing(own, decisions, fits.get(podClass) ?? [])]));
}

const known = new WeakMap<ClusterSnapshot, Map<PodClass, Standing>>();

/** They are the same in every scenario. */
export function standingsIn(simulation: Simulation): (podClass: PodClass) => Standing {
  const standings = cached(known, simulation.cluster, () => standingsOfUnschedulable(simulation));

  return (podClass) => cached(standings, podClass, () => ownStanding({ pod: podClass.pod, podClass }, simulation));
}
