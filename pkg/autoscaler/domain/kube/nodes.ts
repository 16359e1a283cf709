import { findCondition, type KubeNode, type Taint } from './objects';
import { type Resources, toResources } from './pods';
import { ZONE } from './selector';

export const isReady = ({ status }: KubeNode): boolean => findCondition(status?.conditions, 'Ready')?.status === 'True';

export const taintOf = ({ spec }: KubeNode, key: string): Taint | undefined => spec?.taints?.find((taint) => taint.key === key);

export const zoneOf = ({ metadata }: KubeNode): string | undefined => metadata.labels?.[ZONE];

export const capacityOf = ({ status }: KubeNode): Resources => toResources(status?.capacity ?? status?.allocatable);
