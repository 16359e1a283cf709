// How many new nodes of one group the waiting pods would fill, by the autoscaler's bin packing.
import { minBy } from '../../collections';
import type { Resources } from '../../kube/pods';
import { HOSTNAME } from '../../kube/selector';
import { fits, refusalsOf } from '../../scheduler/checks';
import { roomFor } from '../../scheduler/filters/resources';
import { Finder } from '../../scheduler/finder';
import { Layout } from '../../scheduler/layout';
import type { NodeInfo } from '../../scheduler/nodeInfo';
import { isIndependent } from '../../scheduler/podClass';
import { type NodeGroup, type Simulation, startNode } from '../simulation';
import type { Template } from '../template';
import { Batch } from './demand';

export interface Move {
  batch: Batch;
  node: NodeInfo;
  count: number;
}

/** One way to scale up. */
export interface Option {
  group: NodeGroup;
  /** Drafts of the new nodes that got a pod. */
  nodes: NodeInfo[];
  moves: Move[];
}

/** Puts as many of `wanted` pods on the node as it takes, and returns how many that is. */
export function fill(layout: Layout, { resident, podClass }: Batch, node: NodeInfo, wanted: number): number {
  let placed = 0;

  while (placed < wanted && fits(podClass, node, layout)) {
    const count = isIndependent(podClass) ? Math.min(wanted - placed, roomFor(podClass.requests, node)) : 1;

    layout.place({ ...resident, count }, node);
    placed += count;
  }

  return placed;
}

function largestFirst(batches: Batch[], { allocatable }: Template): Batch[] {
  const share = (requests: Resources, resource: string) => (requests[resource] ?? 0) / (allocatable[resource] || Infinity);
  const sized = batches.map((batch) => ({ batch, size: share(batch.podClass.requests, 'cpu') + share(batch.podClass.requests, 'memory') }));

  return sized.sort((a, b) => b.size - a.size).map(({ batch }) => batch);
}

function failsHostSpread({ podClass }: Batch, node: NodeInfo, layout: Layout): boolean {
  const spreadsByHost = podClass.ties.spread.some(({ tally }) => tally.domains.topologyKey === HOSTNAME);

  return spreadsByHost && refusalsOf(podClass, node, layout)[0]?.code === 'spread';
}

/** A node without room for this has room for no batch. */
function smallestRequests(batches: Batch[]): Resources {
  const least = (resource: string) => minBy(batches.map(({ podClass }) => podClass.requests[resource] ?? 0), Number) ?? 0;

  return { cpu: least('cpu'), memory: least('memory'), pods: 1 };
}

/** A new node takes each of `batches`. `others` are the nodes that the cluster has already. The layout is left as it was. */
export function estimate({ layout, behaviour }: Simulation, group: NodeGroup, batches: Batch[], limit: number, others: Finder): Option {
  const smallest = smallestRequests(batches);
  const added: NodeInfo[] = [];
  /** Those of `added` that are not full. */
  const open = new Set<NodeInfo>();
  const used = new Set<NodeInfo>();
  const moves: Move[] = [];

  function pack(batch: Batch): void {
    let { left } = batch;

    function placeOn(node: NodeInfo, most = left): number {
      const count = fill(layout, batch, node, most);

      if (count) {
        moves.push({ batch, node, count });
        used.add(node);
        left -= count;
        if (!roomFor(smallest, node)) {
          open.delete(node);
        }
      }

      return count;
    }

    /** Spread may open a node again once another has got a pod. */
    function fillAdded(): void {
      const before = left;

      for (const node of open) {
        if (roomFor(batch.podClass.requests, node)) {
          placeOn(node);
        }
        if (!left) {
          return;
        }
      }
      if (left < before && batch.podClass.ties.spread.length) {
        fillAdded();
      }
    }

    function placeElsewhere(last: NodeInfo): boolean {
      const isRetried = behaviour.retriesHostSpread && failsHostSpread(batch, last, layout);
      const node = isRetried && (others.find(batch.podClass).node ?? added.find((one) => fits(batch.podClass, one, layout)));

      return !!node && placeOn(node, 1) > 0;
    }

    fillAdded();
    while (left) {
      const last = added.at(-1);

      if (last && (placeOn(last) || placeElsewhere(last))) {
        continue;
      }
      // A node that stayed empty shows that another like it would not help.
      if ((last && !used.has(last)) || added.length >= limit) {
        return;
      }
      const node = startNode(layout, group);

      added.push(node);
      open.add(node);
    }
  }

  layout.whatIf(() => largestFirst(batches, group.template).forEach(pack));

  return { group, moves, nodes: added.filter((node) => used.has(node)) };
}
