import { sum } from '../../collections';
import type { Resources } from '../../kube/pods';
import { formatAmount } from '../../kube/quantity';
import type { NodeInfo } from '../nodeInfo';
import type { Refusal } from '../refusal';
import type { Filter } from './filter';

/** How many pods with these requests the node has room for. */
export function roomFor(requests: Resources, { free }: Pick<NodeInfo, 'free'>): number {
  let room = Infinity;

  for (const resource in requests) {
    if (requests[resource] > 0) {
      room = Math.min(room, Math.floor((free[resource] ?? 0) / requests[resource]));
    }
  }

  return Math.max(room, 0);
}

function shortage(resource: string, wanted: number, node: NodeInfo): Refusal {
  if (resource === 'pods') {
    return { code: 'pod-slots' };
  }
  const room = Math.max(node.free[resource] ?? 0, 0);

  return { code: 'resource', values: { resource, wanted: formatAmount(resource, wanted), room: formatAmount(resource, room) } };
}

/** Most nodes that refuse a pod are simply full, and this tells quickly. */
export const hasBasicRoom = ({ cpu, memory }: Resources, { free }: NodeInfo): boolean =>
  (free.cpu >= cpu || !cpu) && (free.memory >= memory || !memory) && free.pods >= 1;

/** Every requested resource, and the number of pods. */
export const nodeResources: Filter = ({ requests }) => {
  const isBasic = Object.keys(requests).length === ['cpu', 'memory', 'pods'].length;
  const lacking = (node: NodeInfo) => Object.entries(requests).filter(([resource, wanted]) => !roomFor({ [resource]: wanted }, node));
  const missingShare = (node: NodeInfo, resource: string, wanted: number) => 1 - Math.max(node.free[resource] ?? 0, 0) / wanted;

  return [{
    isAboutRoom: true,
    admits:      (node) => (isBasic ? hasBasicRoom(requests, node) : roomFor(requests, node) > 0),
    explain:     (node) => lacking(node).map(([resource, wanted]) => shortage(resource, wanted, node)),
    shortfall:   (node) => sum(lacking(node).map(([resource, wanted]) => missingShare(node, resource, wanted))),
  }];
};
