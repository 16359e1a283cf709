// kube-scheduler's queue: highest priority first, then the oldest, each to its best node.
import type { Chance } from '../chance';
import { cached, clamp } from '../collections';
import { isReplaced } from '../kube/pods';
import type { ClusterSnapshot } from './clusterSnapshot';
import { FeasibleNodes } from './feasibleNodes';
import type { NodeInfo } from './nodeInfo';
import type { PodClass, PodInfo } from './podClass';
import { findCandidates, mayPreempt, type Preemptor, unresolvableChecks } from './preemption';
import { preFilter, type PreFilter } from './preFilter';
import { bestNodes } from './scoring';

interface Queued {
  pod: PodInfo;
  state: PreFilter;
  priority: number;
  since: number;
  /** Orders pods of one age. */
  luck: number;
}

/** How things stood when every node refused a kind of pod. Until its counts change, only a node opened since can take it. */
interface Refused {
  opened: number;
  counts: number;
}

/** In a large cluster, the real scheduler also scores only some nodes. We score fewer where thousands of pods may move. */
const NODES_SCORED = { least: 10, most: 100, inAll: 50_000 };

const inTurn = (a: Queued, b: Queued): number => b.priority - a.priority || a.since - b.since || a.luck - b.luck;

export class Scheduler {
  /** Where each pod went first. */
  readonly bindings = new Map<PodInfo, NodeInfo>();
  /** Each pod that was preempted, in that order. */
  readonly victims: PodInfo[] = [];
  /** How often a pod has been placed. */
  placements = 0;
  readonly nodes: FeasibleNodes;
  private readonly cluster: ClusterSnapshot;
  private readonly chance: Chance;
  private readonly violatesBudget: Preemptor['violatesBudget'];
  /** Pods that are yet to be tried, and those that every node has refused. */
  private active: Queued[] = [];
  private unschedulable: Queued[] = [];
  private latest = 0;
  /** Each node that was added or has lost a pod, in that order. */
  private readonly opened: NodeInfo[] = [];
  private readonly refused = new Map<string, Refused>();

  /** `nodes` are those of the cluster whose room is known. */
  constructor(cluster: ClusterSnapshot, nodes: NodeInfo[], chance: Chance, violatesBudget: Preemptor['violatesBudget']) {
    this.cluster = cluster;
    this.chance = chance;
    this.nodes = new FeasibleNodes(chance.shuffled(nodes));
    this.violatesBudget = violatesBudget;
  }

  get waiting(): PodInfo[] {
    return [...this.unschedulable, ...this.active].map(({ pod }) => pod);
  }

  get waitingCount(): number {
    return this.unschedulable.length + this.active.length;
  }

  /** By default behind all pods of its priority that wait already. */
  enqueue(pods: PodInfo[], sinceOf?: (pod: PodInfo) => number): void {
    const now = this.latest + 1;
    // A controller makes its pods in a burst. Two bursts within one second may overlap, or not.
    const overlap = this.chance.next();
    const bursts = new Map<PodClass, number>();

    for (const pod of pods) {
      const since = sinceOf?.(pod) ?? now;
      const luck = cached(bursts, pod.podClass, () => this.chance.next()) + overlap * this.chance.next();

      this.latest = Math.max(this.latest, since);
      this.active.push({ pod, since, luck, priority: pod.podClass.priority, state: preFilter(pod.podClass, this.cluster) });
    }
  }

  /** The node is in the cluster already. */
  nodeAdded(node: NodeInfo): void {
    this.nodes.add(node);
    this.opened.push(node);
  }

  /** It was out of the cluster for a while. */
  nodeReturned(node: NodeInfo): void {
    this.opened.push(node);
  }

  /** Its pods wait again, where something makes them again. */
  removeNode(node: NodeInfo): void {
    this.requeue(node.pods.filter(({ podClass }) => !podClass.goesWithNode));
    this.cluster.removeNode(node);
  }

  /** Places pods until no other can be placed. One that was placed may be what another was waiting for. */
  schedule(): void {
    do {
      this.active = [...this.unschedulable, ...this.active];
      this.unschedulable = [];
    } while (this.scheduleActive());
  }

  /** Tries each active pod once, and returns whether any was placed. */
  scheduleActive(): boolean {
    const { placements } = this;
    const mayMove = Math.max(this.waitingCount, 4 * this.nodes.all.length);
    const limit = clamp(Math.floor(NODES_SCORED.inAll / mayMove), NODES_SCORED.least, NODES_SCORED.most);
    /** As many pods had been placed when it was refused. */
    const refusedAt = new Map<PreFilter, number>();

    for (const entry of this.active.splice(0).sort(inTurn)) {
      if (refusedAt.get(entry.state) === this.placements) {
        this.unschedulable.push(entry);
      } else if (!this.scheduleOne(entry, limit)) {
        this.unschedulable.push(entry);
        refusedAt.set(entry.state, this.placements);
      }
    }

    return this.placements > placements;
  }

  private requeue(pods: PodInfo[]): void {
    this.enqueue(pods.filter(({ pod }) => isReplaced(pod)));
  }

  private scheduleOne({ pod, state }: Queued, limit: number): boolean {
    const before = this.refused.get(state.equivalence);
    const isSame = !!before && before.counts === state.version;
    const opened = this.opened.length;

    if (isSame && before.opened === opened) {
      return false;
    }
    const only = isSame && opened - before.opened <= NODES_SCORED.most ? [...new Set(this.opened.slice(before.opened))] : null;
    const search = () => (this.nodes.isShutOut(state, state.varying) ? [] : this.nodes.find(state, limit));
    const feasible = only?.filter((node) => node.isPresent && state.fits(node)) ?? search();
    const node = feasible.length ? this.chance.pick(bestNodes(state, feasible, this.cluster)) : this.preempt(state, only, limit);

    if (!node) {
      this.refused.set(state.equivalence, { opened, counts: state.version });

      return false;
    }
    this.cluster.place(pod, node);
    this.placements++;
    this.bindings.set(pod, this.bindings.get(pod) ?? node);

    return true;
  }

  private preempt(state: PreFilter, only: NodeInfo[] | null, limit: number): NodeInfo | undefined {
    const { cluster, violatesBudget } = this;

    if (!mayPreempt(state, cluster) || this.nodes.isShutOut(state, unresolvableChecks(state))) {
      return undefined;
    }
    const suitable = only?.filter((node) => state.suits(node)) ?? this.nodes.suitableFor(state);
    const offset = Math.floor(this.chance.next() * suitable.length);
    const candidates = findCandidates([...suitable.slice(offset), ...suitable.slice(0, offset)], limit, { state, cluster, violatesBudget });

    if (!candidates.length) {
      return undefined;
    }
    const { node, victims } = this.chance.pick(candidates);

    victims.forEach((victim) => cluster.evict(victim, node));
    this.victims.push(...victims);
    this.requeue(victims);
    this.opened.push(node);

    return node;
  }
}
