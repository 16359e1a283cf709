// Whether a node's pods would find other nodes.
import { goesWithNode } from '../../kube/pods';
import { Finder } from '../../scheduler/finder';
import { emptyNode, type NodeInfo, type Resident } from '../../scheduler/nodeInfo';
import type { Refusal } from '../../scheduler/refusal';
import { BEING_REMOVED, type Simulation } from '../simulation';
import { type Blocker, heldBy } from './blocker';
import { isLongTerminating } from './podRules';

const LACK_OF_ROOM: Refusal['code'][] = ['resource', 'pod-slots'];

/** The pods that would need another node. */
export const moversOf = ({ residents }: NodeInfo, now: number): Resident[] =>
  residents.filter(({ pod }) => !goesWithNode(pod) && !isLongTerminating(pod, now));

/** What becomes of the emptied node meanwhile decides spread and affinity, and differs by version. */
function vacate({ layout, behaviour }: Simulation, node: NodeInfo, movers: Resident[]): void {
  const leaving = new Set(movers);

  if (behaviour.dropsEmptiedNode) {
    layout.removeNode(node);
  } else {
    layout.evict(node, (resident) => leaving.has(resident));
  }
  if (behaviour.taintsEmptiedNode) {
    layout.addNode(emptyNode({ ...node, taints: [...node.taints, BEING_REMOVED] }, node.allocatable));
  }
}

function strandedBy(refusals: Refusal[]): Blocker {
  const lacksOnlyRoom = refusals.length > 0 && refusals.every(({ code }) => LACK_OF_ROOM.includes(code));

  return { code: lacksOnlyRoom ? 'no-room' : 'no-other-node', refusals };
}

/** Moves the pods one after another, each counting for the next. Returns those that found no node. Call it within an attempt. */
export function drain(simulation: Simulation, node: NodeInfo, movers: Resident[], destinations: Finder): Blocker[] {
  const stranded: Blocker[] = [];

  vacate(simulation, node, movers);
  for (const { pod, podClass, count } of movers) {
    for (let moved = 0; moved < count; moved++) {
      const search = destinations.find(podClass, node);

      if (!search.node) {
        stranded.push(heldBy(pod, strandedBy(search.refusals())));
        break;
      }
      simulation.layout.place({ pod, podClass, count: 1 }, search.node);
    }
  }

  return stranded;
}
