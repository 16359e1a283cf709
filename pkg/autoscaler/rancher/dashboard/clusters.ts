// From the dashboard's rows, which are provisioning clusters or from 2.15 management clusters, to our `Cluster`.
import type { ProvisioningCluster } from '../../domain/kube/clusterObjects';
import { type Condition, findCondition, type KubeObject } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import { type Linked, mayUpdate, STEVE_TYPES } from '../api/steve';
import { host, lookUp } from '../host';

export interface ManagementCluster extends KubeObject {
  spec?: { displayName?: string };
  status?: { provider?: string; conditions?: Condition[]; version?: { gitVersion?: string } };
}

/** A model of the dashboard. */
export interface Row extends KubeObject {
  type?: string;
  mgmt?: ManagementCluster;
  provCluster?: Row;
}

const TURTLES_OWNER = 'cluster-api.cattle.io/capi-cluster-owner';
const CLOUDS = ['eks', 'aks', 'gke'] as const;

export function toCluster(object: ProvisioningCluster, managed: ManagementCluster | undefined): Cluster {
  const conditions = (managed ?? object).status?.conditions;
  const connection = findCondition(conditions, 'Connected') ?? findCondition(conditions, 'Ready');
  const ready = !!object.status?.clusterName && connection?.status === 'True';
  const { [TURTLES_OWNER]: owner, [`${ TURTLES_OWNER }-ns`]: namespace } = managed?.metadata.labels ?? {};

  return {
    object,
    id:                `${ object.metadata.namespace }/${ object.metadata.name }`,
    managementId:      object.status?.clusterName ?? '',
    name:              managed?.spec?.displayName || object.metadata.name,
    ready,
    // Rancher sets `status.ready` once, and leaves it set while the cluster is disconnected.
    unprovisioned:     !ready && !object.status?.ready,
    kubernetesVersion: managed?.status?.version?.gitVersion ?? object.spec?.kubernetesVersion ?? null,
    cloud:             CLOUDS.find((cloud) => cloud === managed?.status?.provider) ?? null,
    nativeOwner:       owner && namespace ? { namespace, name: owner } : null,
  };
}

/** Null for a row of another type, and on 2.15 until the row's provisioning cluster has arrived. */
export function clusterOfRow(row: Row | undefined): Cluster | null {
  const isManagement = row?.type === STEVE_TYPES.ManagementCluster;
  const model: (Row & ProvisioningCluster & Linked) | undefined = isManagement ? row.provCluster : row;

  if (model?.type !== STEVE_TYPES.Cluster) {
    return null;
  }
  const { metadata, spec, status } = model;

  return toCluster({ metadata, spec, status, writable: mayUpdate(model) }, isManagement ? row : model.mgmt);
}

/** The dashboard's copy follows its websocket. It has none of a cluster that it is not showing. */
export const clusterInDashboard = (id: string): Cluster | null => clusterOfRow(lookUp<Row>('management/byId', STEVE_TYPES.Cluster, id));

/** The form's model is a copy, which while a cluster is being created lacks even a name. */
export function clusterOfForm(model: Row & ProvisioningCluster): Cluster {
  const { metadata, spec, status } = model;

  return toCluster({ metadata, spec, status, writable: true }, status?.clusterName ? model.mgmt : undefined);
}

/** The cluster that the Cluster Explorer shows. */
export const exploredCluster = (): ManagementCluster | undefined => host().store.getters.currentCluster as ManagementCluster | undefined;
