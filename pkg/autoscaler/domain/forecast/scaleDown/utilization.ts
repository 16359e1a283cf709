import type { Behaviour } from '../../autoscaler/behaviour';
import { isDaemon, isMirror } from '../../kube/pods';
import type { Pool } from '../../model/pool';
import { OTHER_KEYS } from '../../model/providers';
import { effectiveTuning } from '../../model/tuning';
import type { NodeInfo } from '../../scheduler/nodeInfo';
import type { PodInfo } from '../../scheduler/podClass';
import type { Blocker } from './blocker';
import { isLongTerminating } from './podRules';

/** Requests as a share of what is allocatable. A GPU node is judged by `gpu` alone. */
export interface Usage {
  cpu: number | null;
  memory: number | null;
  gpu: number | null;
}

export const UNKNOWN_USAGE: Usage = { cpu: null, memory: null, gpu: null };

const DEFAULT_GPU_THRESHOLD = 0.5;

const requestedBy = (pods: PodInfo[], resource: string): number =>
  pods.reduce((total, { podClass }) => total + (podClass.requests[resource] ?? 0), 0);

export function usageOf({ allocatable, free, pods }: NodeInfo, { flags, gpuResources }: Behaviour, now: number): Usage {
  const isReserved = ({ pod }: PodInfo) =>
    (flags['ignore-daemonsets-utilization'] && isDaemon(pod)) || (flags['ignore-mirror-pods-utilization'] && isMirror(pod));
  const reservesAny = flags['ignore-daemonsets-utilization'] || flags['ignore-mirror-pods-utilization'];
  const reserved = reservesAny ? pods.filter(isReserved) : [];
  const overdue = pods.filter((one) => one.podClass.isTerminating && isLongTerminating(one.pod, now) && !isReserved(one));

  function share(resource = ''): number | null {
    const usable = allocatable[resource] - requestedBy(reserved, resource);

    return usable > 0 ? (usable - free[resource] - requestedBy(overdue, resource)) / usable : null;
  }

  return { cpu: share('cpu'), memory: share('memory'), gpu: share(gpuResources.find((resource) => allocatable[resource] > 0)) };
}

export function thresholdOf(usage: Usage, pool: Pool | undefined, behaviour: Behaviour): number {
  if (usage.gpu === null) {
    return Number(effectiveTuning('threshold', pool, behaviour));
  }
  const own = behaviour.readsPoolTuning ? pool?.annotations[OTHER_KEYS.gpuThreshold] : undefined;
  const given = [own, behaviour.flags['scale-down-gpu-utilization-threshold']].map((text) => parseFloat(text ?? ''));

  return given.find(Number.isFinite) ?? DEFAULT_GPU_THRESHOLD;
}

export function utilizationBlocker(usage: Usage, threshold: number, behaviour: Behaviour, pool?: Pool): Blocker | false {
  const { removesAtThreshold, readsPoolTuning } = behaviour;
  const isTunable = readsPoolTuning && !!pool?.address && !!pool.provider.settings.threshold;
  const busier = (usage.cpu ?? 0) >= (usage.memory ?? 0) ? 'cpu' : 'memory';
  const resource = usage.gpu === null ? busier : 'gpu';
  const share = usage[resource];

  if (share === null || (removesAtThreshold ? share <= threshold : share < threshold)) {
    return false;
  }

  return { code: 'utilization', values: { resource, share, threshold, tunable: String(isTunable) } };
}
