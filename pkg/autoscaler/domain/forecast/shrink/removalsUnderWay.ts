import { addCount, groupBy, partition } from '../../collections';
import type { KubeNode } from '../../kube/objects';
import { REMOVAL_TAINT } from '../../kube/taints';
import { Finder } from '../../scheduler/finder';
import { destinationsOf, type Simulation, taintOf } from '../simulation';
import { moversOf } from './drain';

/** The autoscaler counts a node that it is removing as gone, and that node's pods as placed elsewhere. */
export function completeRemovals(simulation: Simulation): void {
  const { snapshot, membership, layout, nodes, resized } = simulation;
  const isLeaving = (node: KubeNode) => !!taintOf(node, REMOVAL_TAINT);
  const leaving = [...nodes].filter(([node]) => isLeaving(node));

  if (!leaving.length) {
    return;
  }
  const destinations = new Finder(layout, destinationsOf(simulation));
  const movers = leaving.flatMap(([, info]) => moversOf(info, Date.parse(snapshot.recordedAt)));

  // A pod that is terminating has been replaced already.
  for (const mover of movers.filter(({ pod }) => !pod.metadata.deletionTimestamp)) {
    const { node } = destinations.find(mover.podClass);

    if (node) {
      layout.place(mover, node);
    }
  }
  groupBy(nodes.keys(), membership.ofNode).forEach((members, pool) => {
    const [gone, staying] = partition(members, isLeaving);
    // The count is lowered only once a node has been drained.
    const stillCounted = Math.min((pool?.count ?? pool?.wanted ?? 0) - staying.length, gone.length);

    if (pool && stillCounted > 0) {
      addCount(resized, pool, -stillCounted);
    }
  });
}
