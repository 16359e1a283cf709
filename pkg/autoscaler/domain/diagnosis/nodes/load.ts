import { type Behaviour, isExpendable } from '../../autoscaler/behaviour';
import type { KubeNode, Pod } from '../../kube/objects';
import type { Place } from '../../kube/placement';
import { addTo, goesWithNode, isDaemon, isFinished, isMirror, podRequests, type Resources, toResources } from '../../kube/pods';
import type { Pool } from '../../model/pool';
import { OTHER_KEYS } from '../../model/providers';
import { effectiveTuning } from '../../model/tuning';
import { isLongTerminating } from './podRules';

/** A node with what runs on it. */
export interface Load extends Place {
  node: KubeNode;
  free: Resources;
  /** Requests as a share of what is allocatable. A GPU node is judged by `gpu` alone. */
  usage: { cpu: number | null; memory: number | null; gpu: number | null };
  /** The pods that would need another node. */
  movable: { pod: Pod; requests: Resources }[];
}

const GPU = 'nvidia.com/gpu';

export function loadOf(node: KubeNode, pods: Pod[], behaviour: Behaviour, now: number): Load {
  const allocatable = toResources(node.status?.allocatable);
  const { 'ignore-daemonsets-utilization': skipsDaemons, 'ignore-mirror-pods-utilization': skipsMirrors } = behaviour.flags;
  const counted: Resources = {};
  const reserved: Resources = {};
  const movable: Load['movable'] = [];

  for (const pod of pods) {
    if (!isFinished(pod) && !isExpendable(pod, behaviour) && !isLongTerminating(pod, now)) {
      const requests = Object.assign(podRequests(pod), { pods: 1 });

      addTo((skipsDaemons && isDaemon(pod)) || (skipsMirrors && isMirror(pod)) ? reserved : counted, requests);
      if (!goesWithNode(pod)) {
        movable.push({ pod, requests });
      }
    }
  }
  const usable = addTo(allocatable, reserved, -1);
  const share = (resource: string) => (usable[resource] > 0 ? (counted[resource] ?? 0) / usable[resource] : null);

  return {
    node,
    movable,
    name:   node.metadata.name,
    labels: node.metadata.labels ?? {},
    taints: node.spec?.taints ?? [],
    usage:  { cpu: share('cpu'), memory: share('memory'), gpu: share(GPU) },
    free:   addTo({ pods: Infinity, ...usable }, counted, -1),
  };
}

export function thresholdOf({ usage }: Load, pool: Pool | undefined, behaviour: Behaviour): number {
  if (usage.gpu === null) {
    return Number(effectiveTuning('threshold', pool, behaviour));
  }

  return (
    [pool?.annotations[OTHER_KEYS.gpuThreshold], behaviour.flags['scale-down-gpu-utilization-threshold']]
      .map((text) => parseFloat(text ?? ''))
      .find(Number.isFinite) ?? 0.5
  );
}

/** The resource that keeps the node, if its requests are too high. */
export function busiestResource({ usage }: Load, threshold: number, behaviour: Behaviour): { resource: string; share: number } | null {
  const resource = usage.gpu !== null ? 'gpu' : (usage.cpu ?? 0) >= (usage.memory ?? 0) ? 'cpu' : 'memory';
  const share = usage[resource] ?? 0;

  return share > threshold || (share === threshold && !behaviour.removesAtThreshold)
    ? { resource, share }
    : null;
}
