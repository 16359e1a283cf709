// Values to offer for scaling a pool from zero.
import { present } from '../collections';
import type { KubeNode, Strings, Taint } from '../kube/objects';
import type { Pool } from '../model/pool';
import { ASSUMED_LABELS, lastingTaints } from '../model/samples';
import { type Capacity, formatLabels, formatTaints, parseLabels, parseTaints } from '../model/settings';
import type { PoolValues } from './draft';

export type Proposal = Record<Capacity, string>;

const SYSTEM_LABEL = /(kubernetes\.io|k8s\.io|cattle\.io)\//;

/** What only some nodes have was put there by hand, and a new node would lack it. */
function shared<T>(nodes: KubeNode[], itemsOf: (node: KubeNode) => T[], textOf: (item: T) => string): T[] {
  const texts = nodes.map((node) => new Set(itemsOf(node).map(textOf)));

  return nodes.slice(0, 1).flatMap(itemsOf).filter((item) => texts.every((ofNode) => ofNode.has(textOf(item))));
}

function labelsOf(pool: Pool, nodes: KubeNode[]): Strings {
  const labels = shared(nodes, ({ metadata }) => Object.entries(metadata.labels ?? {}), String);
  const own = Object.keys(pool.labels).length ? Object.entries(pool.labels) : labels.filter(([key]) => !SYSTEM_LABEL.test(key));
  const platform = labels.filter(([key, value]) => key in ASSUMED_LABELS && value !== ASSUMED_LABELS[key]);

  return Object.fromEntries([...own, ...platform]);
}

const taintsOf = (pool: Pool, nodes: KubeNode[]): Taint[] => pool.taints.length
  ? pool.taints
  : shared(nodes, lastingTaints, (taint) => formatTaints([taint]));

/** From the pool's nodes, which also lend labels and taints to a pool that declares none. */
export function proposeCapacity(pool: Pool, nodes: KubeNode[]): Proposal {
  const capacities = nodes.map(({ status }) => status?.capacity ?? {});
  const { cpu = '', memory = '', 'ephemeral-storage': disk = '' } = capacities.find((capacity) => capacity.cpu) ?? {};
  // A node that has just joined shows its GPUs only once their driver runs.
  const gpus = capacities.flatMap(Object.entries).find(([name, amount]) => name.endsWith('/gpu') && Number(amount) > 0);
  const [gpuType = '', gpuCount = ''] = gpus ?? [];

  return { cpu, memory, disk, gpuType, gpuCount, labels: formatLabels(labelsOf(pool, nodes)), taints: formatTaints(taintsOf(pool, nodes)) };
}

const taintTexts = (taints: Taint[]): string[] => taints.map((taint) => formatTaints([taint]));

/**
 * Declared labels and taints only tell the autoscaler what a node will have. They put nothing on it.
 * Only a node shows that one is invented: a machine's image, its cloud or an operator may add it.
 */
export function misdeclared(pool: Pool, nodes: KubeNode[], values: PoolValues): ('labels' | 'taints')[] {
  const [node] = nodes;
  const labels = parseLabels(values.labels.trim());
  const actualLabels = { ...node?.metadata.labels, ...pool.labels };
  const lacksLabel = Object.entries(labelsOf(pool, nodes)).some(([key, value]) => labels[key] !== value);
  const inventsLabel = !!node && Object.entries(labels).some(([key, value]) => actualLabels[key] !== value);
  const [taints, actualTaints] = [parseTaints(values.taints.trim()), taintsOf(pool, nodes)].map(taintTexts);
  const lacksTaint = actualTaints.some((taint) => !taints.includes(taint));
  const inventsTaint = !!node && taints.some((taint) => !actualTaints.includes(taint));

  return [(lacksLabel || inventsLabel) && 'labels' as const, (lacksTaint || inventsTaint) && 'taints' as const].filter(present);
}
