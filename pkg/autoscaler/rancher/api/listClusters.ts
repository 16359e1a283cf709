import type { ProvisioningCluster } from '../../domain/kube/clusterObjects';
import type { Cluster } from '../../domain/model/cluster';
import { type ManagementCluster, toCluster } from '../dashboard/clusters';
import { listFromSteve, mayList } from './steve';

const without = (...fields: string[]): string =>
  `?${ ['metadata.managedFields', 'metadata.relationships', ...fields].map((field) => `exclude=${ field }`).join('&') }`;

const LISTS = {
  Cluster:           without('spec.rkeConfig.chartValues', 'spec.rkeConfig.additionalManifest'),
  ManagementCluster: without('status.appliedSpec', 'status.caCert', 'status.componentStatuses'),
};

/** Every cluster that the user can see. The 2.15 dashboard holds only one page of them. */
export async function listClusters(signal: AbortSignal): Promise<Cluster[]> {
  if (!mayList('Cluster')) {
    return [];
  }
  const [provisioning, managed] = await Promise.all([
    listFromSteve<ProvisioningCluster>('Cluster', LISTS.Cluster, signal),
    listFromSteve<ManagementCluster>('ManagementCluster', LISTS.ManagementCluster, signal),
  ]);
  const byId = new Map(managed.map((cluster) => [cluster.metadata.name, cluster]));

  return provisioning.map((object) => toCluster(object, byId.get(object.status?.clusterName ?? '')));
}

/** The Explorer knows only the management cluster. Null where the user may not see the other half. */
export async function findCluster(managed: ManagementCluster, signal: AbortSignal): Promise<Cluster | null> {
  const { name } = managed.metadata;
  const path = `${ LISTS.Cluster }&filter=status.clusterName=${ name }`;
  const found = mayList('Cluster') ? await listFromSteve<ProvisioningCluster>('Cluster', path, signal) : [];
  const object = found.find(({ status }) => status?.clusterName === name);

  return object ? toCluster(object, managed) : null;
}
