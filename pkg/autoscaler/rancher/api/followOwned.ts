// Steve has no watch over HTTP. What changes is mostly the newest Machines, so of a long list only those are read again.
import { uniqueBy } from '../../domain/collections';
import type { KubeObject } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import type { Listing } from './downstream';
import { listOwned, pageOfOwned } from './steve';

const NEWEST = 25;
const PARTIAL_READS_IN_A_ROW = 20;

interface Owned extends Listing<KubeObject> {
  partialReads?: number;
}

const nameOf = ({ metadata }: KubeObject): string => metadata.name;

/** The whole list is read again where the server's count shows that one has gone, and now and then for the changes to older ones. */
export async function followOwned(
  kind: string,
  cluster: Cluster,
  known: Owned | undefined,
  slim: (item: KubeObject) => KubeObject,
  signal: AbortSignal,
): Promise<Owned> {
  const { items: before = [], partialReads = 0 } = known ?? {};

  if (before.length > 2 * NEWEST && partialReads < PARTIAL_READS_IN_A_ROW) {
    const newest = await pageOfOwned(kind, cluster, { sort: '-metadata.creationTimestamp', pagesize: String(NEWEST) }, signal);
    const items = uniqueBy([...newest.items.map(slim), ...before], nameOf);

    if (items.length === newest.count) {
      return { items, partialReads: partialReads + 1 };
    }
  }

  return { items: (await listOwned(kind, cluster, signal)).map(slim) };
}
