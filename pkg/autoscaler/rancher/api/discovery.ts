// Finding a cluster's autoscaler without any set-up: its status ConfigMap and its Deployment.
import { maxBy, present } from '../../domain/collections';
import { type ConfigMap, type Deployment, type Pod, timeOf } from '../../domain/kube/objects';
import { selects } from '../../domain/kube/selector';
import type { Cluster } from '../../domain/model/cluster';
import { describePod, discoversCluster, type Installation, toInstallation } from '../../domain/model/installation';
import { PAUSED_LABEL } from '../../domain/model/notes';
import { formatLabels } from '../../domain/model/settings';
import { describeAccess, isAllowed } from './access';
import { listDownstream } from './downstream';
import { fail, problemOf } from './problem';
import { listFromSteve, mayList } from './steve';

export const USUAL_NAMESPACE = 'kube-system';
const USUAL_NAME = 'cluster-autoscaler-status';

const orIfForbidden = <T>(fallback: T) =>
  (error: unknown): T | Promise<never> => (problemOf(error).kind === 'forbidden' ? fallback : Promise.reject(error));

/** To find nothing in the one namespace that the user may read does not mean that there is none. */
const cannotTell = (resource: string): Error => fail('forbidden', describeAccess({ verb: 'list', resource }));

/** A list, because it answers "absent" with 200, where a 404 would show in the console. */
export async function findStatus(
  cluster: Cluster,
  { namespace, name = USUAL_NAME }: { namespace?: string; name?: string },
  signal: AbortSignal,
): Promise<ConfigMap | null> {
  // With `resourceVersion=0` the API server answers from its cache, instead of reading every ConfigMap from etcd.
  const query = { fieldSelector: `metadata.name=${ name }`, ...(!namespace && { resourceVersion: '0' }) };
  const { items, onlyNamespace } = await listDownstream<ConfigMap>(
    cluster,
    { resource: 'configmaps', namespace, name, query, fallbackNamespace: USUAL_NAMESPACE },
    signal,
  );

  if (onlyNamespace && !items.length) {
    throw cannotTell('configmaps');
  }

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
    const { items, onlyNamespace } = await listDownstream<Deployment>(
      cluster,
      { group: 'apps', resource: 'deployments', namespace, query, fallbackNamespace: USUAL_NAMESPACE },
      signal,
    );

    found.push(...items.map((deployment) => toInstallation(deployment, cluster.managementId)).filter(present));
    if (onlyNamespace && !found.length) {
      throw cannotTell('deployments');
    }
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

async function listPods(
  cluster: Cluster,
  { target: { clusterId, namespace }, selector }: Installation,
  signal: AbortSignal,
): Promise<Pod[]> {
  if (!clusterId) {
    const pods = await listFromSteve<Pod>('Pod', `/${ namespace }`, signal);

    return pods.filter(({ metadata }) => selects({ matchLabels: selector }, metadata.labels));
  }
  const query = { labelSelector: formatLabels(selector) };

  return (await listDownstream<Pod>(cluster, { resource: 'pods', namespace, query }, signal)).items;
}

async function findPod(cluster: Cluster, installation: Installation, signal: AbortSignal): Promise<Installation['pod']> {
  return Object.keys(installation.selector).length ? listPods(cluster, installation, signal).then(describePod, orIfForbidden(null)) : null;
}

async function mayScale(
  cluster: Cluster,
  { target: { clusterId, namespace, name }, writable }: Installation,
  signal: AbortSignal,
): Promise<boolean> {
  return clusterId
    ? isAllowed(cluster, { verb: 'patch', group: 'apps', resource: 'deployments', namespace, name }, signal)
    : writable;
}

/** Each scope is searched only while the earlier ones have found nothing. */
async function searchCluster(cluster: Cluster, scopes: Scope[], signal: AbortSignal): Promise<Installation[]> {
  for (const scope of scopes) {
    const found = await listInCluster(cluster, scope, signal);

    if (found.length) {
      return found;
    }
  }

  return [];
}

export async function findInstallations(
  cluster: Cluster,
  scopes: Scope[],
  withPods: boolean,
  signal: AbortSignal,
): Promise<Installation[]> {
  const beside = await listInManagementCluster(cluster, signal);
  const inside = await searchCluster(cluster, scopes, signal).catch(beside.length ? orIfForbidden([]) : undefined);
  const installations: Installation[] = [];

  for (const found of [...beside, ...inside]) {
    const needsPod = found.replicas > 0 && (withPods || found.readyReplicas === 0);

    installations.push({
      ...found,
      writable: await mayScale(cluster, found, signal),
      pod:      needsPod ? await findPod(cluster, found, signal) : null,
    });
  }

  return installations;
}
