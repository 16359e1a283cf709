// The two objects by which Rancher knows a cluster, with what the dashboard needs to list them.
import { timestamp } from '../clock';
import { poolsOf, type Resource, type Snapshot } from '../types';
import { TYPES, WORKSPACE } from './names';
import { idOf } from './store';

export const KUBERNETES_VERSION = 'v1.31.5+rke2r1';
const AGE = 12 * 24 * 3600 * 1000;

export const condition = (type: string, isTrue = true, message = '') => ({
  type,
  status:         isTrue ? 'True' : 'False',
  message,
  lastUpdateTime: timestamp(AGE),
});

/** The recordings have no status for their MachineDeployments, and the dashboard would show no machine as ready. */
export const settledStatus = (replicas?: number) => ({
  replicas,
  readyReplicas:     replicas,
  availableReplicas: replicas,
  updatedReplicas:   replicas,
  upToDateReplicas:  replicas,
});

export function provisioningCluster(name: string, managementId: string, given: Partial<Resource>, provisioned = true): Resource {
  const pools = poolsOf(given as Resource).map((pool) => ({
    machineConfigRef: { kind: 'ExampleConfig', name: `nc-${ name }-${ pool.name }` },
    ...pool,
  }));
  const rkeConfig = {
    chartValues:           {},
    machineGlobalConfig:   { cni: 'none' },
    machineSelectorConfig: [{ config: {} }],
    registries:            {},
    upgradeStrategy:       { controlPlaneDrainOptions: {}, workerDrainOptions: {} },
    ...given.spec?.rkeConfig,
    machinePools:          pools,
  };

  return {
    apiVersion: 'provisioning.cattle.io/v1',
    kind:       'Cluster',
    metadata:   {
      creationTimestamp: timestamp(AGE),
      annotations:       { 'field.cattle.io/creatorId': 'user-sandbox' },
      ...given.metadata,
      name,
      namespace:         managementId === 'local' ? 'fleet-local' : WORKSPACE,
    },
    spec:   pools.length ? { kubernetesVersion: KUBERNETES_VERSION, localClusterAuthEndpoint: {}, ...given.spec, rkeConfig } : {},
    status: {
      conditions:  provisioned ? [condition('Ready'), condition('ClusterAutoscalerDeploymentReady')] : [],
      ...given.status,
      clusterName: managementId,
      // Rancher sets this once, and leaves it set while the cluster is disconnected.
      ...provisioned && { ready: true },
    },
  };
}

export function managementCluster(
  cluster: Resource,
  { origin = {}, nodes }: Pick<Snapshot, 'origin' | 'nodes'>,
  { disconnected, unprovisioned }: { disconnected?: boolean; unprovisioned?: boolean },
): Resource {
  const connected = !disconnected && !unprovisioned;
  const { name } = cluster.metadata;
  const id = String(cluster.status?.clusterName);
  const hasPools = poolsOf(cluster).length > 0;
  const version = origin.kubernetesVersion ?? KUBERNETES_VERSION;
  const relationship = id === 'local' ? { toType: TYPES.cluster, toId: idOf(cluster) } : { fromType: TYPES.cluster, fromId: idOf(cluster) };

  return {
    apiVersion: 'management.cattle.io/v3',
    kind:       'Cluster',
    metadata:   {
      name:              id,
      creationTimestamp: timestamp(AGE),
      relationships:     [{ ...relationship, rel: 'applies' }],
      annotations:       hasPools ? { 'provisioning.cattle.io/administrated': 'true' } : {},
      labels:            origin.native
        ? { 'cluster-api.cattle.io/capi-cluster-owner': name, 'cluster-api.cattle.io/capi-cluster-owner-ns': WORKSPACE }
        : {},
      ...(disconnected && { state: { name: 'unavailable', error: true, transitioning: false, message: '' } }),
      ...(unprovisioned && { state: { name: 'provisioning', error: false, transitioning: true, message: '' } }),
    },
    spec:   { displayName: name, internal: id === 'local', fleetWorkspaceName: cluster.metadata.namespace },
    status: {
      driver:     'imported',
      provider:   origin.cloud ?? (hasPools ? 'rke2' : ''),
      connected,
      nodeCount:  nodes.length,
      version:    { gitVersion: version },
      conditions: [condition('Ready', connected), condition('Connected', connected)],
      info:       {
        kubernetesVersion: version,
        machineProvider:   hasPools ? 'example' : (origin.cloud ?? 'imported'),
        nodeCount:         nodes.length,
        arch:              'amd64',
      },
    },
  };
}
