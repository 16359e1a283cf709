import { cached } from '../collections';
import { cordon } from './filters/cordon';
import type { Check, Filter } from './filters/filter';
import { hostPorts } from './filters/hostPorts';
import { nodeAffinity } from './filters/nodeAffinity';
import { podAffinity } from './filters/podAffinity';
import { podAntiAffinity } from './filters/podAntiAffinity';
import { resources } from './filters/resources';
import { taints } from './filters/taints';
import { topologySpread } from './filters/topologySpread';
import { volumeBinding } from './filters/volumeBinding';
import { volumeLimits } from './filters/volumeLimits';
import { Layout } from './layout';
import type { NodeInfo } from './nodeInfo';
import { isIndependent, type PodClass } from './podClass';
import type { Refusal } from './refusal';

/** kube-scheduler's filters. Those that depend on the node alone come first, so a later refusal is a nearer miss. */
const FILTERS: Filter[] = [
  cordon, taints, nodeAffinity, volumeBinding, resources, hostPorts, volumeLimits, topologySpread, podAffinity, podAntiAffinity,
];

const prepared = new WeakMap<PodClass, Check[]>();

export const checksOf = (podClass: PodClass, layout: Layout): Check[] =>
  cached(prepared, podClass, () => FILTERS.flatMap((filter) => filter(podClass, layout)));

export const fits = (podClass: PodClass, node: NodeInfo, layout: Layout): boolean =>
  checksOf(podClass, layout).every((check) => check.admits(node));

/** All that stands between the pod and the node. */
export function refusalsOf(podClass: PodClass, node: NodeInfo, layout: Layout): Refusal[] {
  const refusals = checksOf(podClass, layout).filter((check) => !check.admits(node)).flatMap((check) => check.explain(node));
  // Replicas that avoid each other break the same rule from both sides.
  const hasOwnRule = refusals.some(({ code }) => code === 'anti-affinity');

  return refusals.filter(({ code }) => code !== 'shunned' || !hasOwnRule);
}

/** Equal for independent pods that every node treats alike. Any other class has a key of its own. */
export function likenessOf(podClass: PodClass, layout: Layout): string {
  return isIndependent(podClass) ? checksOf(podClass, layout).map((check) => check.key?.()).join() : String(podClass.id);
}
