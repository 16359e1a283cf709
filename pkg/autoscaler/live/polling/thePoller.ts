import type { Cluster } from '../../domain/model/cluster';
import { forgetAccess } from '../../rancher/api/access';
import { problemOf } from '../../rancher/api/problem';
import { serverNow } from '../../rancher/api/serverClock';
import { principalId } from '../../rancher/dashboard/user';
import { Poller } from './poller';

/** The one poller behind every view. */
export const poller = new Poller({ document, window, serverNow, problemOf });

/** By user, since logging out does not reload the page; by UID, since a name can be used again. */
export const keyOf = (cluster: Cluster, resource: string): string => `${ principalId() }|${ cluster.object.metadata.uid }|${ resource }`;

export function refreshCluster(cluster: Cluster): void {
  forgetAccess();
  poller.refresh((key) => key.startsWith(keyOf(cluster, '')));
}
