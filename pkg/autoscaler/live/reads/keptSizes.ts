// The sizes that the page has seen outlast a reload, though not the browser's tab.
import type { Sample } from '../../domain/autoscaler/events/sizes';
import { HOUR } from '../../domain/kube/duration';
import type { Cluster } from '../../domain/model/cluster';

type Seen = Map<string, Sample[]>;

const keyOf = ({ managementId }: Cluster): string => `autoscaler-ui/sizes/${ managementId }`;

export const keptSizes = (cluster: Cluster): Seen => new Map(Object.entries(JSON.parse(sessionStorage.getItem(keyOf(cluster)) ?? '{}')));

/** The last hour is all that is drawn, and a fleet's worth of more would not fit. */
export function keepSizes(cluster: Cluster, seen: Seen): void {
  const recent = [...seen].map(([group, samples]) => [group, samples.filter(({ at }) => at > (samples.at(-1)?.at ?? 0) - HOUR)]);

  try {
    sessionStorage.setItem(keyOf(cluster), JSON.stringify(Object.fromEntries(recent)));
  } catch {
    // The storage is full. That costs only the sizes from before a reload.
  }
}
