import type { KubeNode } from './objects';

/** Karpenter puts this on each of its nodes, also as part of EKS Auto Mode and of AKS node auto-provisioning. */
export const NODE_POOL_LABEL = 'karpenter.sh/nodepool';

export const isKarpenters = ({ metadata }: KubeNode): boolean => NODE_POOL_LABEL in (metadata.labels ?? {});
