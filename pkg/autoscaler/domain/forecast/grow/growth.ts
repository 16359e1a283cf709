import { addCount, groupBy, minBy, present } from '../../collections';
import { MINUTE } from '../../kube/duration';
import { createdAt, type KubeNode } from '../../kube/objects';
import { goesWithNode, waitingSince } from '../../kube/pods';
import type { LivePool } from '../../model/livePool';
import { hasAllPods } from '../../model/snapshot';
import { Finder } from '../../scheduler/finder';
import type { NodeInfo } from '../../scheduler/nodeInfo';
import type { Doubt } from '../../scheduler/refusal';
import { NO_TIES } from '../../scheduler/ties';
import type { Steps } from '../../steps';
import { isInService } from '../samples';
import { isAtMinimum } from '../shrink/nodeRules';
import { destinationsOf, nextNode, type NodeGroup, type Simulation, sizeOf, startNode } from '../simulation';
import { ClusterLimits } from './clusterLimits';
import { Batch, type Placement, type Stage } from './demand';
import { fill, type Move, type Option } from './estimate';
import { estimator } from './estimator';
import { choose } from './expander';

export const isStalled = ({ activity }: LivePool): boolean => activity === 'backoff' || activity === 'unhealthy';

const isTied = ({ podClass }: Batch): boolean => podClass.ties !== NO_TIES;

/** The default of `--max-nodes-per-scaleup`. More take another loop. */
const NODES_PER_SCALE_UP = 1000;

/** For so long, the autoscaler takes a node that is not ready to be starting. */
const STARTUP_TIME = 15 * MINUTE;

export type MaxOf = (pool: LivePool) => number;

/** The autoscaler's scale-up, loop after loop, carried out on a simulation. */
export class Growth {
  /** The pools of which it is not known which will grow. */
  readonly contested = new Set<LivePool>();
  private readonly limits: ClusterLimits;
  private readonly simulation: Simulation;
  private readonly finder: Finder;
  /** How each node that does not exist yet came about. */
  private readonly origins = new Map<NodeInfo, Omit<Placement, 'count'>>();

  constructor(simulation: Simulation) {
    this.simulation = simulation;
    this.limits = new ClusterLimits(simulation);
    this.finder = new Finder(simulation.layout, hasAllPods(simulation.snapshot) ? destinationsOf(simulation) : []);
  }

  isAtClusterLimit(pool: LivePool): boolean {
    return this.simulation.groups.some((group) => group.pool === pool && this.limits.headroom(group.template.capacity) === 0);
  }

  /** For pods that the scheduler has not seen yet. */
  * useFreeRoom(batches: Batch[]): Steps<void> {
    yield* this.place(batches, this.finder);
  }

  /** For refused pods. The scheduler may not have tried them yet on the nodes that came after they began to wait. */
  private* useArrivedNodes(batches: Batch[]): Steps<void> {
    const { layout, nodes, snapshot } = this.simulation;
    const since = minBy(batches.map(({ resident }) => waitingSince(resident.pod)).filter(present), Number) ?? Infinity;
    const arrived = [...nodes].filter(([node]) => isInService(node) && createdAt(node) > since);
    const finder = new Finder(layout, hasAllPods(snapshot) ? arrived.map(([, info]) => info) : []);

    yield* this.place(batches, finder);
  }

  /** Adds the nodes that were asked for and have not started yet, and fills them. */
  private* useComingNodes(batches: Batch[]): Steps<void> {
    const { layout, groups, nodes, membership, behaviour, resized, snapshot } = this.simulation;
    const members = groupBy(nodes.keys(), membership.ofNode);
    const isPastStarting = (node: KubeNode) => Date.parse(snapshot.recordedAt) - createdAt(node) > STARTUP_TIME;
    const coming = new Finder(layout, []);

    for (const group of groups.filter(({ pool }) => !isStalled(pool))) {
      const { ready, unready, longUnregistered } = group.pool.group?.health ?? {};
      // A report tells unready nodes from those that are starting. Without one, their age does.
      const started = members.get(group.pool)?.filter((node) => isInService(node) || (!group.pool.group && isPastStarting(node))) ?? [];
      const arrived = Math.max(started.length, (ready ?? 0) + (unready ?? 0)) + (longUnregistered ?? 0);
      const { wanted, min } = group.pool;
      const belowMin = behaviour.flags['enforce-node-group-min-size'] ? Math.max((min ?? 0) - (wanted ?? Infinity), 0) : 0;

      addCount(resized, group.pool, belowMin);
      for (let count = arrived; count < (wanted ?? 0) + belowMin; count++) {
        coming.add(this.start(group, 'coming'));
      }
      yield;
    }
    yield* this.place(batches, coming);
  }

  /** All that a running autoscaler does for waiting pods. */
  * withinMaximums(batches: Batch[], maxOf: MaxOf = ({ max }) => max ?? 0): Steps<void> {
    yield* this.useArrivedNodes(batches);
    yield* this.useComingNodes(batches);
    yield* this.toRest(batches, maxOf, 'new');
  }

  /** What it would go on to do without a maximum. A pool whose size was fixed on purpose comes last. */
  * pastMaximums(batches: Batch[]): Steps<void> {
    yield* this.toRest(batches, ({ min, max }) => (min === max ? 0 : Infinity), 'raised');
    yield* this.toRest(batches, () => Infinity, 'raised');
  }

  /** Nodes that were asked for and get no pod are removed again, once they have been unneeded for long enough. */
  dropIdleNodes(): void {
    const { layout, added, resized } = this.simulation;

    for (const [node, { pool }] of this.origins) {
      const isIdle = node.residents.every(({ pod }) => goesWithNode(pod));

      if (pool && isIdle && !isAtMinimum(this.simulation, pool)) {
        layout.removeNode(node);
        added.splice(added.indexOf(node), 1);
        addCount(resized, pool, -1);
      }
    }
  }

  /** Scales up until no pool helps any more. */
  private* toRest(batches: Batch[], maxOf: MaxOf, stage: 'new' | 'raised'): Steps<void> {
    let options = yield* this.optionsFor(batches, maxOf);

    while (options.length) {
      const { option, rivals, doubt } = choose(options, this.simulation.behaviour);

      // Whoever raises one pool's maximum has made the choice.
      this.carryOut(option, stage, stage === 'new' ? doubt : undefined);
      if (doubt) {
        [option, ...rivals].forEach(({ group }) => this.contested.add(group.pool));
      }
      // The pods that were placed may be what others were waiting for.
      yield* this.useFreeRoom(batches.filter(isTied));
      options = yield* this.optionsFor(batches, maxOf, options, option);
    }
  }

  /** An option stays as it is while nothing that it depends on has changed. */
  private* optionsFor(batches: Batch[], maxOf: MaxOf, before: Option[] = [], taken?: Option): Steps<Option[]> {
    const waiting = batches.filter(({ left }) => left);
    const served = new Set(taken?.moves.map(({ batch }) => batch));
    const areTied = waiting.some(isTied);
    // A tied batch may have found room since, on a node that exists.
    const isOutdated = ({ batch }: Move) => served.has(batch) || isTied(batch);
    const earlier = new Map(before.map((option) => [option.group, option]));
    const optionOf = estimator(this.simulation, waiting, this.finder);
    const options: Option[] = [];

    for (const group of waiting.length ? this.simulation.groups : []) {
      const { pool, template } = group;
      const size = sizeOf(this.simulation, pool);
      const room = isStalled(pool) || size === null ? 0 : maxOf(pool) - size;
      const limit = Math.min(room, this.limits.headroom(template.capacity), NODES_PER_SCALE_UP);
      const last = earlier.get(group);
      const isUnchanged = last && !areTied && last.nodes.length <= limit && !last.moves.some(isOutdated);

      if (limit > 0) {
        options.push(isUnchanged ? last : optionOf(group, limit));
        yield;
      }
    }

    return options.filter(({ nodes }) => nodes.length);
  }

  private carryOut({ group, nodes, moves }: Option, stage: Stage, doubt?: Doubt): void {
    const started = new Map(nodes.map((draft) => [draft, this.start(group, stage)]));

    addCount(this.simulation.resized, group.pool, nodes.length);
    for (const { batch, node, count } of moves) {
      this.simulation.layout.place({ ...batch.resident, count }, started.get(node) ?? node);
      batch.serve({ stage, pool: group.pool, count, doubt });
    }
  }

  private start(group: NodeGroup, stage: Stage): NodeInfo {
    const node = nextNode(group);

    this.origins.set(node, { stage, pool: group.pool });
    this.limits.take(group.template.capacity);
    this.simulation.added.push(node);
    this.finder.add(node);

    return startNode(this.simulation.layout, group, node);
  }

  private* place(batches: Batch[], finder: Finder): Steps<void> {
    for (const batch of batches) {
      while (batch.left && this.fillOneNode(batch, finder)) {
        yield;
      }
      yield;
    }
  }

  /** False where no node has room. */
  private fillOneNode(batch: Batch, finder: Finder): boolean {
    const { node } = finder.find(batch.podClass);

    if (node) {
      const count = fill(this.simulation.layout, batch, node, batch.left);

      batch.serve({ stage: 'free', pool: null, ...this.origins.get(node), count });
    }

    return !!node;
  }
}
