import { isExpendable } from '../autoscaler/behaviour';
import { Chance } from '../chance';
import { addCount } from '../collections';
import { disruptionsAllowed } from '../kube/budgets';
import type { KubeNode } from '../kube/objects';
import { addTo, type Resources } from '../kube/pods';
import type { LivePool } from '../model/livePool';
import { hasAllPods } from '../model/snapshot';
import type { NodeInfo } from '../scheduler/nodeInfo';
import type { PodInfo } from '../scheduler/podClass';
import { distinctDoubts, type Doubt } from '../scheduler/refusal';
import { Scheduler } from '../scheduler/scheduler';
import type { Placement } from './fate';
import type { NodeGroup } from './nodeGroup';
import type { Readiness } from './readiness';
import { shareOf } from './scaleUp/clusterLimits';
import { addNodeLike, type Template } from './scaleUp/templateNode';
import type { Setup } from './scenario';

/** A node of a run. */
export interface Member {
  group: NodeGroup | undefined;
  capacity: Resources;
  /** What it is to a pod that gets it. */
  origin: Placement;
  readiness: Readiness;
  /** Null for a node that does not exist yet. */
  node: KubeNode | null;
}

/** What a run may do that the autoscaler would not. */
export interface Liberties {
  maxOf?(pool: LivePool): number;
  minOf?(pool: LivePool): number;
  /** Only these nodes may go, and neither their pods nor their protection keep them. */
  excused?: Set<NodeInfo>;
}

/** The state of one pass through the loop, with one seed. It changes the cluster, so it lives in a fork. */
export class Run {
  readonly setup: Setup;
  readonly chance: Chance;
  readonly scheduler: Scheduler;
  readonly liberties: Liberties;
  /** Also those that have been removed. */
  readonly members: Map<NodeInfo, Member>;
  /** The nodes, cores and memory of the whole cluster. */
  readonly total: Resources = { nodes: 0, cpu: 0, memory: 0 };
  /** The nodes that scale-down has removed. */
  readonly removed: NodeInfo[] = [];
  /** Why a group's size cannot be told. */
  readonly doubts = new Map<NodeGroup, Doubt[]>();
  /** The largest size of each group that has grown. */
  readonly peaks = new Map<NodeGroup, number>();
  private readonly resized: Map<NodeGroup, number>;

  constructor(setup: Setup, chance: Chance, members: Map<NodeInfo, Member>, resized = new Map<NodeGroup, number>(), liberties = {}) {
    const violatesBudget = ({ pod }: PodInfo) => setup.budgetsOf(pod).some((budget) => disruptionsAllowed(budget) < 1);

    this.setup = setup;
    this.chance = chance;
    this.members = new Map(members);
    this.resized = new Map(resized);
    this.liberties = liberties;
    this.nodes().forEach(([, { capacity }]) => addTo(this.total, shareOf(capacity)));
    // Where the pods of a node were not read, the scheduler's refusal stands.
    this.scheduler = new Scheduler(setup.cluster, hasAllPods(setup.snapshot) ? this.readyNodes() : [], chance, violatesBudget);
  }

  /** Carries on from here. Use it within a fork of its own. */
  branch(liberties: Liberties): Run {
    const branch = new Run(this.setup, new Chance(this.members.size), this.members, this.resized, liberties);

    branch.scheduler.enqueue(this.scheduler.waiting);

    return branch;
  }

  nodes(): [NodeInfo, Member][] {
    return [...this.members].filter(([{ isPresent }]) => isPresent);
  }

  readyNodes(): NodeInfo[] {
    return this.nodes().filter(([, { readiness }]) => readiness === 'ready').map(([node]) => node);
  }

  sizeOf(group: NodeGroup): number {
    return (group.pool.wanted ?? 0) + (this.resized.get(group) ?? 0);
  }

  /** How many nodes it may still get. */
  roomIn(group: NodeGroup): number {
    const { pool, stall } = group;
    const max = this.liberties.maxOf?.(pool) ?? pool.max ?? 0;

    return stall || pool.wanted === null ? 0 : Math.max(max - this.sizeOf(group), 0);
  }

  isAtMinimum(group: NodeGroup): boolean {
    const { pool } = group;
    // The pool's own count is newer than the report.
    const size = (pool.count ?? pool.wanted ?? Infinity) + (this.resized.get(group) ?? 0);

    return size <= (this.liberties.minOf?.(pool) ?? pool.min ?? 0);
  }

  resize(group: NodeGroup, change: number): void {
    addCount(this.resized, group, change);
    if (change > 0) {
      this.peaks.set(group, Math.max(this.sizeOf(group), this.peaks.get(group) ?? 0));
    }
  }

  doubt(group: NodeGroup, doubts: Doubt[]): void {
    this.doubts.set(group, distinctDoubts([...this.doubts.get(group) ?? [], ...doubts]));
  }

  /** It leaves the group's size alone, as does `removeNode`. */
  addNode(template: Template, member: Omit<Member, 'capacity' | 'readiness'>): NodeInfo {
    const node = addNodeLike(template, this.setup.cluster);

    this.members.set(node, { ...member, capacity: template.capacity, readiness: 'ready' });
    addTo(this.total, shareOf(template.capacity));
    this.scheduler.nodeAdded(node);

    return node;
  }

  removeNode(node: NodeInfo): void {
    addTo(this.total, shareOf(this.members.get(node)?.capacity ?? {}), -1);
    this.scheduler.removeNode(node);
  }

  /** The autoscaler does not see expendable pods. */
  asAutoscalerSees<Answer>(ask: () => Answer): Answer {
    const { cluster, behaviour } = this.setup;
    const hasExpendable = cluster.lowestPriority < behaviour.flags['expendable-pods-priority-cutoff'];

    return cluster.trial(() => {
      for (const node of hasExpendable ? cluster.nodes : []) {
        node.pods.filter(({ pod }) => isExpendable(pod, behaviour)).forEach((pod) => cluster.evict(pod, node));
      }

      return ask();
    });
  }
}
