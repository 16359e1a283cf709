// Whether a node's pods would find other nodes, as the autoscaler simulates it.
import { cached, firstOf, minBy } from '../../collections';
import type { Taint } from '../../kube/objects';
import { REMOVAL_TAINT } from '../../kube/taints';
import type { FeasibleNodes } from '../../scheduler/feasibleNodes';
import { emptyNode, type NodeInfo } from '../../scheduler/nodeInfo';
import type { PodInfo } from '../../scheduler/podClass';
import { preFilter, type PreFilter } from '../../scheduler/preFilter';
import type { Refusal } from '../../scheduler/refusal';
import type { Run } from '../run';
import type { Setup } from '../scenario';
import { type Blocker, heldBy } from './blocker';
import { isLongTerminating } from './podRules';

const BEING_REMOVED: Taint = { key: REMOVAL_TAINT, effect: 'NoSchedule' };

/** The nearest miss is sought among so many nodes. */
const NODES_COMPARED = 40;

export const podsToMove = ({ pods }: NodeInfo, now: number): PodInfo[] =>
  pods.filter(({ pod, podClass }) => !podClass.goesWithNode && !(podClass.isTerminating && isLongTerminating(pod, now)));

const nearestRefusals = (state: PreFilter, nodes: NodeInfo[]): Refusal[] =>
  minBy(nodes.map((node) => state.misfit(node)), ({ shortfall }) => shortfall)?.refusals ?? [];

export class Drainer {
  private readonly setup: Setup;
  private readonly destinations: FeasibleNodes;
  /** The nodes that have been emptied in the plan so far. */
  private readonly emptied = new Set<NodeInfo>();

  /** By equivalence, why a kind of pod has no room anywhere. Moving pods only takes room, so that lasts. */
  private readonly withoutRoom = new Map<string, Refusal[] | null>();

  constructor(run: Run) {
    this.setup = run.setup;
    this.destinations = run.scheduler.nodes;
  }

  /** Empties the node if all its pods find another, and otherwise changes nothing. */
  tryToEmpty(node: NodeInfo): boolean {
    const isHopeless = podsToMove(node, this.setup.now).some((pod) => this.lackOfRoom(pod));
    const revert = this.setup.cluster.fork();
    const isEmptied = !isHopeless && this.vacate(node).every((pod) => this.move(pod, node));

    if (isEmptied) {
      this.emptied.add(node);
    } else {
      revert();
    }

    return isEmptied;
  }

  /** The pods that would find no node, each counting for the next. */
  stranded(node: NodeInfo): Blocker[] {
    const { cluster, now } = this.setup;
    const lacks = new Map(podsToMove(node, now).map((pod) => [pod, this.lackOfRoom(pod)]));

    return cluster.trial(() => this.vacate(node).flatMap((pod) => {
      const refusals = lacks.get(pod);

      if (refusals) {
        return heldBy(pod.pod, { code: 'no-room', refusals });
      }

      return this.move(pod, node) ? [] : this.explain(pod, node);
    }));
  }

  /** The pods that no other node would take, however empty. */
  pinned(node: NodeInfo): Blocker[] {
    const isPinned = ({ podClass }: PodInfo) => !this.nearMisses(preFilter(podClass, this.setup.cluster), node, 1).length;

    // Most nodes need not be emptied to tell.
    if (!podsToMove(node, this.setup.now).some(isPinned)) {
      return [];
    }

    return this.setup.cluster.trial(() => this.vacate(node).flatMap((pod) => (isPinned(pod) ? this.explain(pod, node) : [])));
  }

  /** What becomes of the emptied node meanwhile decides spread and affinity, and differs by version. */
  private vacate(node: NodeInfo): PodInfo[] {
    const { cluster, behaviour, now } = this.setup;
    const pods = podsToMove(node, now);

    if (behaviour.dropsEmptiedNode) {
      cluster.removeNode(node);
    } else {
      pods.forEach((pod) => cluster.evict(pod, node));
    }
    if (behaviour.taintsEmptiedNode) {
      cluster.addNode(emptyNode({ ...node, taints: [...node.taints, BEING_REMOVED] }, node.allocatable));
    }

    return pods;
  }

  private move(pod: PodInfo, from: NodeInfo): boolean {
    const { cluster } = this.setup;
    const [node] = this.destinations.find(preFilter(pod.podClass, cluster), 1, (other) => other === from || this.emptied.has(other));

    if (node) {
      cluster.place(pod, node);
    }

    return !!node;
  }

  /** Spares a full cluster a search for each pod. Ask before the pod's node is emptied. */
  private lackOfRoom({ podClass }: PodInfo): Refusal[] | null {
    const state = preFilter(podClass, this.setup.cluster);

    return !state.needsOnlyRoom ? null : cached(this.withoutRoom, state.equivalence, () => {
      const full = this.destinations.find(state, 1).length ? [] : this.nearMisses(state, null, NODES_COMPARED);

      // A single one may be the pod's own.
      return full.length > 1 ? nearestRefusals(state, full) : null;
    });
  }

  /** Nodes that would take the pod if they had room. */
  private nearMisses(state: PreFilter, from: NodeInfo | null, limit: number): NodeInfo[] {
    const isNear = (node: NodeInfo) => node !== from && node.isPresent && state.fitsButForRoom(node);

    return firstOf(this.destinations.suitableFor(state), limit, isNear);
  }

  private explain({ pod, podClass }: PodInfo, from: NodeInfo): Blocker {
    const state = preFilter(podClass, this.setup.cluster);
    const others = (nodes: NodeInfo[]) => firstOf(nodes, NODES_COMPARED, (node) => node !== from && node.isPresent);
    const full = this.nearMisses(state, from, NODES_COMPARED);
    const compared = full.length ? full : [...others(this.destinations.suitableFor(state)), ...others(this.destinations.all)];

    return heldBy(pod, { code: full.length ? 'no-room' : 'no-other-node', refusals: nearestRefusals(state, compared) });
  }
}
