import { groupBy, sum } from '../../collections';
import type { ObjectRef } from '../../kube/objects';
import { refKey } from '../../kube/pods';
import type { NodeExplanation } from './explainNodes';

export interface HeldNodes {
  nodes: number;
  /** Those that hold most nodes first. */
  workloads: ObjectRef[];
}

/** The nodes that only some workloads keep, counting no more of a pool than its minimum lets go. */
export function heldByWorkloads(explanations: NodeExplanation[]): HeldNodes {
  const isHeld = ({ fate, blockers }: NodeExplanation) =>
    fate === 'kept' && blockers.every(({ workload, code }) => workload && code !== 'no-room');
  const byPool = [...groupBy(explanations, ({ pool }) => pool)].map(([pool, nodes]) => {
    const goingAnyway = nodes.filter(({ fate, goesWithOthers }) => goesWithOthers || fate === 'removing').length;

    return { held: nodes.filter(isHeld), room: pool ? Math.max(nodes.length - goingAnyway - (pool.min ?? 0), 0) : 0 };
  }).filter(({ room }) => room > 0);
  const heldNodes = byPool.flatMap(({ held }) => held);
  const allBlockers = heldNodes.flatMap(({ blockers }) => blockers);
  const holders = allBlockers.flatMap(({ workload }) => workload ?? []);

  return {
    nodes:     sum(byPool.map(({ held, room }) => Math.min(held.length, room))),
    workloads: [...groupBy(holders, refKey).values()].sort((a, b) => b.length - a.length).map(([workload]) => workload),
  };
}

/** How many nodes could each go, and how many of those can go together. */
export function removableNodes(explanations: NodeExplanation[]): { each: number; together: number } {
  const removable = explanations.filter(({ verdict, fate }) => verdict === 'removable' && fate !== 'removing');

  return { each: removable.length, together: removable.filter(({ goesWithOthers }) => goesWithOthers).length };
}
