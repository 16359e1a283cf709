// Finding a cluster's autoscaler without any set-up: its status ConfigMap and its Deployment.
import { maxBy, present, uniqueBy } from '../../domain/collections';
import { type ConfigMap, createdAt, type Deployment, type Pod } from '../../domain/kube/objects';
import { selects } from '../../domain/kube/selector';
import type { Cluster } from '../../domain/model/cluster';
import { describePod, discoversCluster, type Installation, toInstallation } from '../../domain/model/installation';
import { PAUSED_LABEL } from '../../domain/model/notes';
import { targetKey } from '../../domain/model/patch';
import { formatLabels } from '../../domain/model/settings';
import { describeAccess, isAllowed } from './access';
import { listDownstream, type ListRequest } from './downstream';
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
  const query = { fieldSelector: `metadata.name=${ name }` };
  const { items, onlyNamespace } = await listDownstream<ConfigMap>(
    cluster,
    { resource: 'configmaps', namespace, name, query, cached: !namespace, fallbackNamespace: USUAL_NAMESPACE },
    signal,
  );

  if (onlyNamespace && !items.length) {
    throw cannotTell('configmaps');
  }

  // Anyone can give a ConfigMap this name in a namespace of their own.
  return (
    items.find(({ metadata }) => metadata.namespace === USUAL_NAMESPACE) ??
    maxBy(items, createdAt) ??
    null
  );
}

/** Where to look for Deployments. */
export type Scope = Pick<ListRequest, 'namespace' | 'query' | 'limit'>;

const labelled = (labelSelector: string): Scope => ({ query: { labelSelector } });

export const inNamespaces = (namespaces: (string | undefined)[]): Scope[] =>
  [...new Set(namespaces)].filter(present).map((namespace) => ({ namespace }));

const CHART_NAMES = ['aws', 'azure', 'clusterapi', 'gce', 'hetzner', 'rancher'].map((provider) => `${ provider }-cluster-autoscaler`);

export const SCOPES = {
  everywhere: [{}],
  /** All of a small cluster's. */
  firstFew:   [{ limit: 80 }],
  pausedByUs: [labelled(PAUSED_LABEL)],
  /** As the Helm chart and the example manifests label it. */
  labelled:   [labelled(`app.kubernetes.io/name in (cluster-autoscaler,${ CHART_NAMES })`), labelled('app=cluster-autoscaler')],
} satisfies Record<string, Scope[]>;

interface Search {
  found: Installation[];
  /** Every Deployment of the cluster was seen. */
  isComplete: boolean;
}

async function listInCluster(cluster: Cluster, scopes: Scope[], signal: AbortSignal): Promise<Search> {
  const found: Installation[] = [];
  let isComplete = false;

  for (const scope of scopes) {
    const request = { ...scope, group: 'apps', resource: 'deployments', cached: !!scope.query, fallbackNamespace: USUAL_NAMESPACE };
    const { items, onlyNamespace, cutAt } = await listDownstream<Deployment>(cluster, request, signal);

    found.push(...items.map((deployment) => toInstallation(deployment, cluster.managementId)).filter(present));
    if (onlyNamespace && !found.length) {
      throw cannotTell('deployments');
    }
    isComplete = !scope.namespace && !scope.query && !cutAt;
    if (isComplete) {
      break;
    }
  }
  // One with a kubeconfig scales some other cluster. Pausing it from here would stop the wrong autoscaler.
  const own = found.filter(({ remote }) => !remote);

  return { found: uniqueBy(own, ({ target }) => targetKey(target)), isComplete };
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

/** Each round is searched only while the earlier ones have found nothing, and have left something out. */
async function searchCluster(cluster: Cluster, rounds: Scope[][], signal: AbortSignal): Promise<Installation[]> {
  for (const scopes of rounds) {
    const { found, isComplete } = await listInCluster(cluster, scopes, signal);

    if (found.length || isComplete) {
      return found;
    }
  }

  return [];
}

export async function findInstallations(
  cluster: Cluster,
  rounds: Scope[][],
  withPods: boolean,
  signal: AbortSignal,
): Promise<Installation[]> {
  const beside = await listInManagementCluster(cluster, signal);
  const inside = await searchCluster(cluster, rounds, signal).catch(beside.length ? orIfForbidden([]) : undefined);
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
