// Whether a node's pods would find another node. Pod affinity, topology spread, ports and volumes are not simulated.
import { cached, groupBy } from '../../collections';
import { findCondition, type Pod } from '../../kube/objects';
import { matchesSelectors, placementKey, untoleratedTaint } from '../../kube/placement';
import { addTo, lacking, type Resources } from '../../kube/pods';
import type { Load } from './load';

export interface Stranded {
  pod: Pod;
  code: 'no-other-node' | 'no-room';
}

const acceptsPods = ({ node }: Load): boolean =>
  !node.spec?.unschedulable && findCondition(node.status?.conditions, 'Ready')?.status !== 'False';

export function strandedPodFinder(loads: Load[]): (from: Load, checkRoom: boolean) => Stranded[] {
  // The emptiest first, so that the search for room usually ends at once.
  const open = loads.filter(acceptsPods).sort((a, b) => (b.free.cpu ?? 0) - (a.free.cpu ?? 0));
  const byHostname = groupBy(open, ({ labels }) => labels['kubernetes.io/hostname']);
  const byPlacement = new Map<string, Load[]>();

  const allowedFor = (pod: Pod) => cached(byPlacement, placementKey(pod), () => {
    const hostname = pod.spec.nodeSelector?.['kubernetes.io/hostname'];

    return (hostname ? byHostname.get(hostname) ?? [] : open).filter((load) => matchesSelectors(pod, load) && !untoleratedTaint(pod, load));
  });

  return (from, checkRoom) => {
    const freeAfterMoves = new Map<Load, Resources>();

    return from.movable.flatMap(({ pod, requests }): Stranded[] => {
      const allowed = allowedFor(pod);

      if (!allowed.some((load) => load !== from)) {
        return [{ pod, code: 'no-other-node' }];
      }
      if (!checkRoom) {
        return [];
      }
      const target = allowed.find((load) => load !== from && !lacking(requests, freeAfterMoves.get(load) ?? load.free));

      if (target) {
        addTo(cached(freeAfterMoves, target, () => ({ ...target.free })), requests, -1);
      }

      return target ? [] : [{ pod, code: 'no-room' }];
    });
  };
}
