// The autoscaler publishes no reason for keeping a node, so its rules are applied here once more.
import { addCount, present } from '../../collections';
import type { KubeNode } from '../../kube/objects';
import { CANDIDATE_TAINT, REMOVAL_TAINT } from '../../kube/taints';
import type { LivePool } from '../../model/livePool';
import { hasAllPods, type Snapshot } from '../../model/snapshot';
import { Finder } from '../../scheduler/finder';
import type { NodeInfo, Resident } from '../../scheduler/nodeInfo';
import { distinctDoubts, type Doubt, PODS_UNREAD, unread } from '../../scheduler/refusal';
import type { Steps } from '../../steps';
import { destinationsOf, type Simulation, taintOf } from '../simulation';
import { type Blocker, heldBy } from './blocker';
import { drain, moversOf } from './drain';
import { isAtMinimum, type MinOf, nodeRules, notAutoscaled, ownMinimum } from './nodeRules';
import { podRules } from './podRules';
import { completeRemovals } from './removalsUnderWay';
import { thresholdOf, UNKNOWN_USAGE, type Usage, usageOf, utilizationBlocker } from './utilization';

export interface Judgement {
  node: KubeNode;
  pool: LivePool | undefined;
  verdict: 'removable' | 'kept' | 'unknown';
  usage: Usage;
  threshold: number;
  blockers: Blocker[];
  /** Why the verdict is `unknown`. */
  doubts: Doubt[];
}

export function doubtsAbout(pool: LivePool | undefined, movers: Resident[], snapshot: Snapshot): Doubt[] {
  const doubts: (Doubt | false)[] = [
    !pool && { code: 'no-pool' },
    !hasAllPods(snapshot) && PODS_UNREAD,
    movers.length > 0 && !snapshot.podDisruptionBudgets && unread('podDisruptionBudgets'),
    ...movers.flatMap(({ podClass }) => podClass.doubts),
  ];

  return distinctDoubts(doubts.filter(present));
}

/** Each node on its own, as if no other were to go. */
export function* judgeNodes(simulation: Simulation): Steps<Judgement[]> {
  completeRemovals(simulation);
  const { snapshot, behaviour, membership, layout, nodes } = simulation;
  const now = Date.parse(snapshot.recordedAt);
  const knowsRequests = !!snapshot.pods && !snapshot.onlyWaitingPods;
  const destinations = new Finder(layout, destinationsOf(simulation));
  const blockersOfNode = nodeRules(simulation);
  const blockersOfPod = podRules(simulation);
  const judgements: Judgement[] = [];

  function blockersOfPods(info: NodeInfo, movers: Resident[], isBusy: boolean): Blocker[] {
    const unmovable = movers.flatMap(({ pod }) => blockersOfPod(pod).map((blocker) => heldBy(pod, blocker)));
    const stranded = hasAllPods(snapshot) ? layout.whatIf(() => drain(simulation, info, movers, destinations)) : [];

    // A busy node's pods are the reason itself. That they would find no room adds nothing.
    return [...unmovable, ...stranded.filter(({ code }) => !isBusy || code !== 'no-room')];
  }

  function judge(node: KubeNode, info: NodeInfo): Judgement {
    const pool = membership.ofNode(node);
    const usage = knowsRequests ? usageOf(info, behaviour, now) : UNKNOWN_USAGE;
    const threshold = thresholdOf(usage, pool, behaviour);
    const known = { node, pool, usage, threshold, blockers: [], doubts: [] };

    if (taintOf(node, REMOVAL_TAINT)) {
      return { ...known, verdict: 'removable' };
    }
    if (membership.isOutside(node)) {
      return { ...known, verdict: 'kept', blockers: [notAutoscaled(node, pool)] };
    }
    const movers = knowsRequests ? moversOf(info, now) : [];
    const busy = utilizationBlocker(usage, threshold, behaviour, pool);
    const blockers = [...blockersOfNode(node, pool), busy, ...blockersOfPods(info, movers, !!busy)].filter(present);

    if (blockers.length) {
      return { ...known, verdict: 'kept', blockers };
    }
    // Where the autoscaler has marked the node, it has answered what we could not.
    const doubts = taintOf(node, CANDIDATE_TAINT) ? [] : doubtsAbout(pool, movers, snapshot);

    return { ...known, verdict: doubts.length ? 'unknown' : 'removable', doubts };
  }

  for (const [node, info] of nodes) {
    judgements.push(judge(node, info));
    yield;
  }

  return judgements;
}

const loadOf = ({ usage }: Judgement): number => usage.gpu ?? Math.max(usage.cpu ?? 0, usage.memory ?? 0);

const busyShare = ({ free, allocatable }: NodeInfo): number => 1 - free.cpu / allocatable.cpu || 0;

/**
 * Removes removable nodes from the simulation, the emptiest first, and returns those that went. Two that could each go may not both:
 * they need the same room, one fills the other, or the pool reaches its minimum.
 */
export function* removeTogether(simulation: Simulation, judgements: Judgement[], minOf: MinOf = ownMinimum): Steps<Set<KubeNode>> {
  const { snapshot, behaviour, layout, nodes, gone } = simulation;
  const now = Date.parse(snapshot.recordedAt);
  const removable = judgements
    .filter(({ node, verdict }) => verdict === 'removable' && !taintOf(node, REMOVAL_TAINT))
    .sort((a, b) => loadOf(a) - loadOf(b));
  const turns = new Map(removable.map(({ node }, turn) => [nodes.get(node), turn]));
  const turnOf = (info: NodeInfo) => turns.get(info) ?? removable.length + busyShare(info);
  // Pods go to the nodes that stay longest, so that they are moved only once, and among those to the busiest.
  const destinations = new Finder(layout, destinationsOf(simulation).sort((a, b) => turnOf(b) - turnOf(a)));
  const removed = new Set<KubeNode>();

  function canGo({ pool, threshold }: Judgement, info: NodeInfo): boolean {
    const isAtMin = !!pool && isAtMinimum(simulation, pool, minOf);
    const hasFilledUp = utilizationBlocker(usageOf(info, behaviour, now), threshold, behaviour);

    return !isAtMin && !hasFilledUp && layout.attempt(() => !drain(simulation, info, moversOf(info, now), destinations).length);
  }

  for (const judgement of removable) {
    const info = nodes.get(judgement.node);

    if (info && canGo(judgement, info)) {
      destinations.close(info);
      removed.add(judgement.node);
      gone.add(judgement.node);
      if (judgement.pool) {
        addCount(simulation.resized, judgement.pool, -1);
      }
    }
    yield;
  }

  return removed;
}
