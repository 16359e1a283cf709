// Rancher's own objects. Rights to them are granted by name, so they can only be listed through Steve.
import { LABELS } from '../../domain/kube/clusterObjects';
import type { KubeObject, Strings } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import { hasSqlCache } from '../dashboard/features';
import { lookUp } from '../host';
import { fail } from './problem';
import { send } from './request';

export const STEVE_TYPES: Record<string, string> = {
  Cluster:             'provisioning.cattle.io.cluster',
  ManagementCluster:   'management.cattle.io.cluster',
  NativeCluster:       'cluster.x-k8s.io.cluster',
  MachineDeployment:   'cluster.x-k8s.io.machinedeployment',
  MachinePool:         'cluster.x-k8s.io.machinepool',
  MachineSet:          'cluster.x-k8s.io.machineset',
  Machine:             'cluster.x-k8s.io.machine',
  KubeadmControlPlane: 'controlplane.cluster.x-k8s.io.kubeadmcontrolplane',
  Deployment:          'apps.deployment',
  Pod:                 'pod',
};

export interface Linked {
  links?: { update?: string };
}

export const mayUpdate = ({ links }: Linked): boolean => !!links?.update && links.update !== 'blocked';

export const withRights = <T extends KubeObject>(object: T & Linked): T => ({ ...object, writable: mayUpdate(object) });

/** Steve has a schema for a type only if the user has some right to it. Asking without one is a 404. */
export const mayList = (kind: string): boolean => !!lookUp('management/canList', STEVE_TYPES[kind]);

async function pageFromSteve<T extends KubeObject>(
  kind: string,
  path: string,
  signal?: AbortSignal,
): Promise<{ items: T[]; count?: number }> {
  if (!mayList(kind)) {
    throw fail('forbidden', `list ${ STEVE_TYPES[kind] }`);
  }
  const { data, count } = await send<{ data?: T[]; count?: number }>({ url: `/v1/${ STEVE_TYPES[kind] }s${ path }`, signal });

  if (!Array.isArray(data)) {
    throw fail('unexpected-reply');
  }

  return { items: data.map(withRights), count };
}

export async function listFromSteve<T extends KubeObject>(kind: string, path: string, signal?: AbortSignal): Promise<T[]> {
  return (await pageFromSteve<T>(kind, path, signal)).items;
}

/** The Cluster API objects of one cluster. */
export async function pageOfOwned<T extends KubeObject>(kind: string, cluster: Cluster, more: Strings, signal: AbortSignal) {
  const { namespace, name } = cluster.nativeOwner ?? cluster.object.metadata;
  // The SQL cache ignores `labelSelector`. Without the cache, `filter` splits the label at its dots and matches nothing.
  const selector: Strings = hasSqlCache()
    ? { filter: `metadata.labels[${ LABELS.cluster }]=${ name }` }
    : { labelSelector: `${ LABELS.cluster }=${ name }` };
  const { items, count } = await pageFromSteve<T>(kind, `/${ namespace }?${ new URLSearchParams({ ...selector, ...more }) }`, signal);

  return { items: items.filter(({ metadata }) => metadata.labels?.[LABELS.cluster] === name), count };
}

export async function listOwned<T extends KubeObject>(kind: string, cluster: Cluster, signal: AbortSignal): Promise<T[]> {
  return (await pageOfOwned<T>(kind, cluster, {}, signal)).items;
}

/** A list, since it answers "not yours" with 200, where a read by name would be a 403 in the console. */
export async function findNativeCluster({ nativeOwner }: Cluster, signal: AbortSignal): Promise<KubeObject | null> {
  if (!nativeOwner || !mayList('NativeCluster')) {
    return null;
  }
  const { namespace, name } = nativeOwner;
  const clusters = await listFromSteve('NativeCluster', `/${ namespace }?filter=metadata.name=${ name }`, signal);

  return clusters.find(({ metadata }) => metadata.name === name) ?? null;
}
