// One scale-down: a plan of the nodes that can go together, and their removal.
import { addCount, groupBy } from '../../collections';
import { disruptionsAllowed } from '../../kube/budgets';
import type { DisruptionBudget, Taint } from '../../kube/objects';
import { CANDIDATE_TAINT } from '../../kube/taints';
import type { NodeInfo } from '../../scheduler/nodeInfo';
import type { NodeGroup } from '../nodeGroup';
import type { Member, Run } from '../run';
import { staysAboveLeast } from '../scaleUp/clusterLimits';
import { Drainer, podsToMove } from './drain';
import { doubtsAboutRemoving, loadOf } from './judgeNodes';
import { nodeRules } from './nodeRules';

const SOFT_TAINT: Taint = { key: CANDIDATE_TAINT, effect: 'PreferNoSchedule' };

const isMarked = ({ taints }: NodeInfo): boolean => taints.some(({ key }) => key === CANDIDATE_TAINT);

/** The nodes that nothing keeps but, perhaps, the lack of another place for their pods. */
function eligibleNodes(run: Run, passedOver: Set<NodeInfo>): [NodeInfo, Member][] {
  const { setup, liberties: { excused } } = run;
  const blockersOfNode = nodeRules(run);
  const isKeptAsNode = (member: Member) => blockersOfNode(member).some(({ code }) => !excused || code !== 'scale-down-disabled');
  const isKeptByPods = (node: NodeInfo) => !excused && podsToMove(node, setup.now).some(({ pod }) => setup.blockersOf(pod).blockers.length);

  return run.nodes().filter(([node, member]) => {
    const isAutoscaled = !!member.group?.pool.autoscaled && member.readiness !== 'hanging';
    const isConsidered = isAutoscaled && (excused?.has(node) ?? true) && !passedOver.has(node);

    return isConsidered && !isKeptAsNode(member) && !loadOf(node, member.group?.pool, setup).busy && !isKeptByPods(node);
  });
}

/** Empty nodes first, then earlier candidates, and then by chance. */
function inTurn(nodes: [NodeInfo, Member][], { chance, setup }: Run): [NodeInfo, Member][] {
  const turnOf = ([node]: [NodeInfo, Member]) => (podsToMove(node, setup.now).length ? 2 - Number(isMarked(node)) : 0);
  const byTurn = groupBy(chance.shuffled(nodes), turnOf);

  return [0, 1, 2].flatMap((turn) => byTurn.get(turn) ?? []);
}

/** Each node that is found unneeded keeps its pods' new places, and its part of their budgets. */
function findUnneeded(run: Run, passedOver: Set<NodeInfo>): [NodeInfo, Member][] {
  const { setup } = run;
  const drainer = new Drainer(run);
  const disruptions = new Map<DisruptionBudget, number>();
  const isUsedUp = (budget: DisruptionBudget) => (disruptions.get(budget) ?? 0) >= Math.max(disruptionsAllowed(budget), 1);
  const unneeded: [NodeInfo, Member][] = [];

  for (const [node, member] of inTurn(eligibleNodes(run, passedOver), run)) {
    const budgets = podsToMove(node, setup.now).flatMap(({ pod }) => setup.budgetsOf(pod));
    const doubts = doubtsAboutRemoving(node, member, setup);

    if (doubts.length && member.group) {
      run.doubt(member.group, doubts);
    } else if (budgets.some(isUsedUp)) {
      continue;
    } else if (drainer.tryToEmpty(node)) {
      budgets.forEach((budget) => addCount(disruptions, budget, 1));
      unneeded.push([node, member]);
    } else {
      passedOver.add(node);
    }
  }

  return unneeded;
}

/** The scheduler avoids unneeded nodes, but may use them. */
function markOnly(unneeded: Set<NodeInfo>, run: Run): void {
  for (const [node] of run.nodes().filter(([one]) => isMarked(one) !== unneeded.has(one))) {
    const others = node.taints.filter(({ key }) => key !== CANDIDATE_TAINT);

    run.setup.cluster.setSoftTaints(node, unneeded.has(node) ? [...others, SOFT_TAINT] : others);
  }
}

/** The scheduler has placed the pods of earlier nodes in its own way, so each node is looked at again. */
function canStillGo(node: NodeInfo, { group, capacity }: Member, run: Run): boolean {
  const { setup, total, liberties } = run;
  const isAllowed = !!group && !run.isAtMinimum(group) && staysAboveLeast(setup.limits, total, capacity);
  const isEvictionRefused = () => podsToMove(node, setup.now).some(({ pod }) => setup.blockersOf(pod).overlooked.length);

  return isAllowed && run.asAutoscalerSees(() =>
    !loadOf(node, group.pool, setup).busy && (!!liberties.excused || !isEvictionRefused()) && new Drainer(run).tryToEmpty(node));
}

/** The autoscaler drains one node at a time, and tries a scale-up in between. */
function remove(node: NodeInfo, group: NodeGroup, run: Run): { callsForScaleUp: boolean } {
  const { scheduler } = run;
  const [wasFull, waitingBefore] = [!run.roomIn(group), scheduler.waitingCount];

  run.resize(group, -1);
  run.removeNode(node);
  run.removed.push(node);
  // Those that wait already gain nothing by it, and are tried again in the next round.
  while (scheduler.scheduleActive());

  return { callsForScaleUp: scheduler.waitingCount > (wasFull && run.roomIn(group) ? 0 : waitingBefore) };
}

/** The step of the loop. It returns whether there may be more to do. */
export function scaleDownIn(run: Run): () => boolean {
  /** Nodes that could not go. As upstream, they are not tried again at once. */
  const passedOver = new Set<NodeInfo>();
  let plan: [NodeInfo, Member][] = [];
  let removedBeforeRetry = 0;

  function removeUnneeded(): boolean {
    if (!plan.length) {
      plan = run.asAutoscalerSees(() => findUnneeded(run, passedOver));
      markOnly(new Set(plan.map(([node]) => node)), run);
    }

    const hadPlan = plan.length > 0;

    for (let next = plan.shift(); next; next = plan.shift()) {
      const [node, member] = next;

      if (!member.group || !canStillGo(node, member, run)) {
        passedOver.add(node);
      } else if (remove(node, member.group, run).callsForScaleUp) {
        break;
      }
    }

    return hadPlan;
  }

  function retryPassedOver(): boolean {
    const hasChanged = run.removed.length > removedBeforeRetry && passedOver.size > 0;

    removedBeforeRetry = run.removed.length;
    passedOver.clear();

    return hasChanged;
  }

  return () => removeUnneeded() || retryPassedOver();
}
