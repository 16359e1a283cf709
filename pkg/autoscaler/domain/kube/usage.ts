import type { KubeObject, Strings } from './objects';
import { addTo, toResources } from './pods';

/** What a pod uses, in millicores and bytes. */
export interface PodUsage {
  cpu: number;
  /** Its peak. */
  memory: number;
  /** How long it was watched. 0 for a single reading. */
  hours: number;
}

/** By namespace and name, with a slash between. */
export type Usage = Record<string, PodUsage | undefined>;

export interface PodMetrics extends KubeObject {
  containers?: { usage?: Strings }[];
}

export function usageInMetrics(items: PodMetrics[]): Usage {
  return Object.fromEntries(items.map(({ metadata, containers = [] }) => {
    const { cpu, memory } = containers.reduce(
      (total, { usage }) => addTo(total, toResources(usage)),
      toResources({ cpu: '0', memory: '0' }),
    );

    return [`${ metadata.namespace }/${ metadata.name }`, { cpu, memory, hours: 0 }];
  }));
}
