// One machine size often has a pool in each zone. Such pools pack the same pods alike, so they share an estimate.
import { cached } from '../../collections';
import { fits } from '../../scheduler/checks';
import type { Finder } from '../../scheduler/finder';
import { isIndependent } from '../../scheduler/podClass';
import { type NodeGroup, type Simulation, startNode } from '../simulation';
import type { Batch } from './demand';
import { estimate, type Option } from './estimate';

/** The room on a new node of the group, and whether it takes each batch. */
function probe({ layout }: Simulation, group: NodeGroup, batches: Batch[]) {
  return layout.whatIf(() => {
    const node = startNode(layout, group);

    return { room: { ...node.free }, takes: batches.map(({ podClass }) => fits(podClass, node, layout)) };
  });
}

/** Gives each group's option for these batches, until one of them is served. */
export function estimator(simulation: Simulation, batches: Batch[], others: Finder): (group: NodeGroup, limit: number) => Option {
  const shared = new Map<string, Option>();

  return (group, limit) => {
    const { room, takes } = probe(simulation, group, batches);
    const candidates = batches.filter((_, index) => takes[index]);
    const pack = () => estimate(simulation, group, candidates, limit, others);

    if (!candidates.every(({ podClass }) => isIndependent(podClass))) {
      return pack();
    }
    const likeness = JSON.stringify([group.template.allocatable, room, takes, limit]);

    return { ...cached(shared, likeness, pack), group };
  };
}
