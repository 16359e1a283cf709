// `--max-nodes-total`, `--cores-total` and `--memory-total`. They count the nodes of no pool too.
import { addTo, type Resources } from '../../kube/pods';
import { GIBIBYTE } from '../../kube/quantity';
import { roomFor } from '../../scheduler/filters/nodeResources';
import type { Situation } from '../situation';
import { nodeLimitSaid } from './heard';

export interface ClusterLimits {
  least: Resources;
  most: Resources;
}

/** The flags are written `min:max`. */
function rangeOf(flag: string, unit: number): [least: number, most: number] {
  const [least, most] = flag.split(':');

  return [Number(least) * unit, Number(most || Infinity) * unit];
}

export function clusterLimitsOf(situation: Situation): ClusterLimits {
  const { flags } = situation.behaviour;
  const [leastCpu, mostCpu] = rangeOf(flags['cores-total'], 1000);
  const [leastMemory, mostMemory] = rangeOf(flags['memory-total'], GIBIBYTE);

  return {
    least: { cpu: leastCpu, memory: leastMemory },
    most:  { cpu: mostCpu, memory: mostMemory, nodes: flags['max-nodes-total'] || (nodeLimitSaid(situation) ?? Infinity) },
  };
}

/** What one node counts towards the limits. */
export const shareOf = ({ cpu = 0, memory = 0 }: Resources): Resources => ({ nodes: 1, cpu, memory });

/** How many more nodes of this capacity are allowed. */
export const headroom = ({ most }: ClusterLimits, total: Resources, capacity: Resources): number =>
  roomFor(shareOf(capacity), { free: addTo({ ...most }, total, -1) });

export const staysAboveLeast = ({ least }: ClusterLimits, total: Resources, capacity: Resources): boolean =>
  Object.keys(least).every((resource) => total[resource] - (capacity[resource] ?? 0) >= least[resource]);
