// Finding a cluster's autoscaler without any set-up: its status ConfigMap and its Deployment.
import { maxBy, present } from '../domain/collections';
import { type ConfigMap, type Deployment, type Pod, timeOf } from '../domain/kube/objects';
import { PAUSED_LABEL } from '../domain/scaling/notes';
import { describePod, discoversCluster, type Installation, toInstallation } from '../domain/sources/installation';
import type { Cluster } from '../domain/sources/source';
import { isAllowed } from './access';
import { listDownstream } from './downstream';
import { problemOf } from './problem';
import { listFromSteve, mayList } from './steve';

export const USUAL_NAMESPACE = 'kube-system';
const USUAL_NAME = 'cluster-autoscaler-status';

/** A list, because it answers "absent" with 200, where a 404 would show in the console. */
export async function findStatus(
  cluster: Cluster,
  { namespace, name = USUAL_NAME }: { namespace?: string; name?: string },
  signal: AbortSignal,
): Promise<ConfigMap | null> {
  // With `resourceVersion=0` the API server answers from its cache, instead of reading every ConfigMap from etcd.
  const query = { fieldSelector: `metadata.name=${ name }`, ...(!namespace && { resourceVersion: '0' }) };
  const { items } = await listDownstream<ConfigMap>(
    cluster,
    { resource: 'configmaps', namespace, name, query, fallbackNamespace: USUAL_NAMESPACE },
    signal,
  );

  // Anyone can give a ConfigMap this name in a namespace of their own.
  return (
    items.find(({ metadata }) => metadata.namespace === USUAL_NAMESPACE) ??
    maxBy(items, ({ metadata }) => timeOf(metadata.creationTimestamp) ?? 0) ??
    null
  );
}

/** Namespaces to search; or the whole cluster; or the whole cluster for those that we paused, which is cheap. */
export type Scope = string[] | 'everywhere' | 'paused';

async function listInCluster(cluster: Cluster, scope: Scope, signal: AbortSignal): Promise<Installation[]> {
  const query = scope === 'paused' ? { labelSelector: PAUSED_LABEL } : undefined;
  const found: Installation[] = [];

  for (const namespace of Array.isArray(scope) ? new Set(scope) : [undefined]) {
    const { items } = await listDownstream<Deployment>(
      cluster,
      { group: 'apps', resource: 'deployments', namespace, query, fallbackNamespace: USUAL_NAMESPACE },
      signal,
    );

    found.push(...items.map((deployment) => toInstallation(deployment, cluster.managementId)).filter(present));
  }

  // One with a kubeconfig scales some other cluster. Pausing it from here would stop the wrong autoscaler.
  return found.filter(({ remote }) => !remote);
}

/** A native Cluster API cluster's autoscaler often runs beside its Cluster object. */
async function listInManagementCluster({ nativeOwner }: Cluster, signal: AbortSignal): Promise<Installation[]> {
  if (!nativeOwner || !mayList('Deployment')) {
    return [];
  }
  const deployments = await listFromSteve<Deployment>('Deployment', `/${ nativeOwner.namespace }`, signal);

  return deployments
    .map((deployment) => toInstallation(deployment))
    .filter(present)
    .filter((installation) => discoversCluster(installation, nativeOwner.name));
}

async function findPod(cluster: Cluster, { target, selector }: Installation, signal: AbortSignal): Promise<Installation['pod']> {
  const labelSelector = Object.entries(selector)
    .map((pair) => pair.join('='))
    .join();

  try {
    return labelSelector
      ? describePod(
        (await listDownstream<Pod>(cluster, { resource: 'pods', namespace: target.namespace, query: { labelSelector } }, signal)).items,
      )
      : null;
  } catch (error) {
    if (problemOf(error).kind === 'forbidden') {
      return null;
    }
    throw error;
  }
}

export async function findInstallations(cluster: Cluster, scope: Scope, withPods: boolean, signal: AbortSignal): Promise<Installation[]> {
  const installations = await listInManagementCluster(cluster, signal);

  for (const found of await listInCluster(cluster, scope, signal)) {
    const { namespace, name } = found.target;
    const needsPod = found.replicas > 0 && (withPods || found.readyReplicas === 0);

    installations.push({
      ...found,
      writable: await isAllowed(cluster, { verb: 'patch', group: 'apps', resource: 'deployments', namespace, name }, signal),
      pod:      needsPod ? await findPod(cluster, found, signal) : null,
    });
  }

  return installations;
}
