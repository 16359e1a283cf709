// The autoscaler publishes no reason for keeping a node, so its rules are applied here once more.
import { present } from '../../collections';
import { taintOf } from '../../kube/nodes';
import type { KubeNode } from '../../kube/objects';
import { CANDIDATE_TAINT } from '../../kube/taints';
import type { LivePool } from '../../model/livePool';
import { hasAllPods } from '../../model/snapshot';
import type { NodeInfo } from '../../scheduler/nodeInfo';
import { distinctDoubts, type Doubt, PODS_UNREAD, unread } from '../../scheduler/refusal';
import { isBeingRemoved } from '../readiness';
import type { Member, Run } from '../run';
import type { Setup } from '../scenario';
import type { Blocker } from './blocker';
import { Drainer, podsToMove } from './drain';
import { nodeRules, notAutoscaled } from './nodeRules';
import type { PodBlockers } from './podRules';
import { thresholdOf, UNKNOWN_USAGE, type Usage, usageOf, utilizationBlocker } from './utilization';

export interface Judgement extends PodBlockers {
  node: KubeNode;
  pool: LivePool | undefined;
  verdict: 'removable' | 'kept' | 'unknown';
  usage: Usage;
  threshold: number;
  /** What would leave it open whether the node can go, once nothing else keeps it. */
  doubts: Doubt[];
}

/** Where the autoscaler has marked the node, it has answered what we could not. */
export function doubtsAboutRemoving(info: NodeInfo, { node, group }: Member, { snapshot, now }: Setup): Doubt[] {
  const pods = podsToMove(info, now);
  const doubts: (Doubt | false)[] = [
    !group && { code: 'no-pool' },
    !hasAllPods(snapshot) && PODS_UNREAD,
    pods.length > 0 && !snapshot.podDisruptionBudgets && unread('podDisruptionBudgets'),
    ...pods.flatMap(({ podClass }) => podClass.doubts),
  ];

  return node && taintOf(node, CANDIDATE_TAINT) ? [] : distinctDoubts(doubts.filter(present));
}

export function loadOf(info: NodeInfo, pool: LivePool | undefined, { snapshot, behaviour, now }: Setup) {
  const usage = snapshot.pods && !snapshot.onlyWaitingPods ? usageOf(info, behaviour, now) : UNKNOWN_USAGE;
  const threshold = thresholdOf(usage, pool, behaviour);

  return { usage, threshold, busy: utilizationBlocker(usage, threshold, behaviour, pool) };
}

/** Each node that exists, on its own, as if no other were to go. */
export function judgeNodes(run: Run, { skipsBusy = false } = {}): Judgement[] {
  const { setup } = run;
  const { snapshot, membership, now } = setup;
  const drainer = new Drainer(run);
  const blockersOfNode = nodeRules(run);

  /** A busy node's pods are the reason itself. That they would find no room adds nothing. */
  function withoutPlace(info: NodeInfo, isBusy: boolean): Blocker[] {
    if (!hasAllPods(snapshot) || (isBusy && skipsBusy)) {
      return [];
    }

    return isBusy ? drainer.pinned(info) : drainer.stranded(info);
  }

  function judge(info: NodeInfo, node: KubeNode, member: Member): Judgement {
    const pool = member.group?.pool;
    const { busy, ...load } = loadOf(info, pool, setup);
    const known = { node, pool, ...load, blockers: [], overlooked: [], doubts: [] };

    if (isBeingRemoved(member.readiness)) {
      return { ...known, verdict: 'removable' };
    }
    if (membership.isOutside(node)) {
      return { ...known, verdict: 'kept', blockers: [notAutoscaled(node, pool)] };
    }

    const ofPods = snapshot.onlyWaitingPods ? [] : podsToMove(info, now).map(({ pod }) => setup.blockersOf(pod));
    const ownBlockers = [...blockersOfNode(member), busy].filter(present);
    const blockers = [...ownBlockers, ...ofPods.flatMap((one) => one.blockers), ...withoutPlace(info, !!busy)];
    const doubts = doubtsAboutRemoving(info, member, setup);
    const unlessKept = doubts.length ? 'unknown' : 'removable';

    return {
      ...known,
      blockers,
      doubts,
      overlooked: ofPods.flatMap((one) => one.overlooked),
      verdict:    blockers.length ? 'kept' : unlessKept,
    };
  }

  const judged = [...run.members].filter(([info, { readiness }]) => info.isPresent || readiness === 'leaving');

  return run.asAutoscalerSees(() => judged.flatMap(([info, member]) => (member.node ? judge(info, member.node, member) : [])));
}
