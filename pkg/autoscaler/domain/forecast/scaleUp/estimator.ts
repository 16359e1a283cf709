// How many new nodes of one kind the waiting pods would fill, by the autoscaler's bin packing.
import { groupBy } from '../../collections';
import { addTo, type Resources } from '../../kube/pods';
import { HOSTNAME } from '../../kube/selector';
import type { ClusterSnapshot } from '../../scheduler/clusterSnapshot';
import { hasBasicRoom, roomFor } from '../../scheduler/filters/nodeResources';
import type { NodeInfo } from '../../scheduler/nodeInfo';
import type { PodInfo } from '../../scheduler/podClass';
import { spreadOf } from '../../scheduler/podTerms';
import { preFilter, type PreFilter } from '../../scheduler/preFilter';
import type { Run } from '../run';
import { addNodeLike, type Template } from './templateNode';

/** Waiting pods that every node treats alike. */
export interface PodGroup {
  state: PreFilter;
  pods: PodInfo[];
  /** It needs only room, and no other waiting pod's rule counts it. */
  isIndependent: boolean;
  /** Changes with its pods, and with what their rules count. */
  key: string;
  /** The nodes of the cluster that have room for one. */
  roomyNodes?: NodeInfo[];
}

export interface Estimate {
  nodeCount: number;
  podCount: number;
  /** By the pods that got a node. */
  requested: Resources;
}

export function podGroupsOf(pods: PodInfo[], cluster: ClusterSnapshot): PodGroup[] {
  const classes = [...groupBy(pods, ({ podClass }) => podClass)].map(([podClass, own]) => ({ own, state: preFilter(podClass, cluster) }));
  const watched = new Set(classes.flatMap(({ state }) => state.counts));
  const isIndependent = ({ needsOnlyRoom, podClass }: PreFilter) => needsOnlyRoom && !podClass.countedIn.some((one) => watched.has(one));
  const byEquivalence = groupBy(classes, ({ state }) => (isIndependent(state) ? state.equivalence : state.podClass));

  return [...byEquivalence.values()].map((alike) => {
    const [{ state }] = alike;
    const members = alike.flatMap(({ own }) => own);

    return {
      state,
      pods:          members,
      isIndependent: isIndependent(state),
      key:           `${ state.podClass.id }/${ members.length }/${ state.version }`,
    };
  });
}

function largestFirst(podGroups: PodGroup[], { allocatable }: Template): PodGroup[] {
  const sizeOf = ({ state: { podClass: { requests } } }: PodGroup) =>
    requests.cpu / (allocatable.cpu || Infinity) + requests.memory / (allocatable.memory || Infinity);
  const sized = podGroups.map((podGroup) => ({ podGroup, size: sizeOf(podGroup) }));

  return sized.sort((a, b) => b.size - a.size).map(({ podGroup }) => podGroup);
}

/** First fit, on as many copies of the template as it takes. */
class BinPacking {
  readonly estimate: Estimate = { nodeCount: 0, podCount: 0, requested: {} };
  private readonly added: NodeInfo[] = [];
  private readonly used = new Set<NodeInfo>();
  private readonly run: Run;
  private readonly template: Template;
  private readonly limit: number;

  constructor(run: Run, template: Template, limit: number) {
    this.run = run;
    this.template = template;
    this.limit = limit;
  }

  pack(podGroup: PodGroup): void {
    let left = this.fillAdded(podGroup, podGroup.pods.length);

    while (left) {
      const last = this.added.at(-1);
      const placed = last ? this.fill(last, podGroup, left) || this.retryElsewhere(last, podGroup) : 0;
      // A node that stayed empty shows that another like it would not help.
      const isHopeless = (!!last && !this.used.has(last)) || this.added.length >= this.limit;

      if (placed) {
        left -= placed;
      } else if (isHopeless) {
        return;
      } else {
        this.added.push(addNodeLike(this.template, this.run.setup.cluster));
      }
    }
  }

  /** Returns how many are left. Spread may open a node again once another has got a pod. */
  private fillAdded(podGroup: PodGroup, count: number): number {
    const { podClass: { requests }, counts } = podGroup.state;
    let left = count;

    for (let index = 0; index < this.added.length && left; index++) {
      if (hasBasicRoom(requests, this.added[index])) {
        left -= this.fill(this.added[index], podGroup, left);
      }
    }

    return left && left < count && counts.length ? this.fillAdded(podGroup, left) : left;
  }

  /** A pod that only its spread over hosts keeps off the last node may fit on one that the cluster has. */
  private retryElsewhere(last: NodeInfo, podGroup: PodGroup): number {
    const { state } = podGroup;
    const { setup, scheduler } = this.run;
    const hasRoom = (node: NodeInfo) => hasBasicRoom(state.podClass.requests, node) && node.isPresent;
    const spreadsOverHosts = () => spreadOf(state.podClass.pod).some(({ topologyKey }) => topologyKey === HOSTNAME);

    if (!setup.behaviour.retriesHostSpread || !hasRoom(last) || !spreadsOverHosts()) {
      return 0;
    }
    podGroup.roomyNodes ??= scheduler.nodes.suitableFor(state).filter(hasRoom);
    const node = podGroup.roomyNodes.find((one) => state.hasPlaceOn(one));

    return node ? this.fill(node, podGroup, 1) : 0;
  }

  /** Returns how many the node took. */
  private fill(node: NodeInfo, { state, pods: [pod], isIndependent }: PodGroup, most: number): number {
    const { requests } = state.podClass;
    const count = isIndependent ? Math.min(most, roomFor(requests, node)) : this.placeEach(pod, state, node, most);

    if (isIndependent) {
      addTo(node.free, requests, -count);
    }
    if (count) {
      this.used.add(node);
      this.estimate.podCount += count;
      addTo(this.estimate.requested, requests, count);
    }

    return count;
  }

  private placeEach(pod: PodInfo, state: PreFilter, node: NodeInfo, most: number): number {
    let count = 0;

    for (; count < most && state.fits(node); count++) {
      this.run.setup.cluster.place(pod, node);
    }

    return count;
  }

  get nodeCount(): number {
    return this.added.filter((node) => this.used.has(node)).length;
  }
}

/** A new node takes each of `podGroups`. */
export function estimate(podGroups: PodGroup[], template: Template, limit: number, run: Run): Estimate {
  const packing = new BinPacking(run, template, limit);

  run.setup.cluster.trial(() => largestFirst(podGroups, template).forEach((podGroup) => packing.pack(podGroup)));

  return { ...packing.estimate, nodeCount: packing.nodeCount };
}
