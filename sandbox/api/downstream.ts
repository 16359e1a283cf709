// `/k8s/clusters/<id>`: a workload cluster's own API, behind Rancher's proxy.
import type { Resource } from '../types';
import { patched, Refusal } from '../world/admission';
import { runAutoscaler } from '../world/controllers';
import { currentConfigMap, type Workload } from '../world/workload';
import { World } from '../world/world';
import { explorer } from './explorer';
import { jsonPatchOf, kubeError, orRefusal, proxyError, type Reply, type Request } from './http';
import { forbidden, type KubePath, notFound, notServed, page, parseKubePath, selectorOf } from './kubePath';
import { podMetrics } from './podMetrics';
import { recordedExchanges, replay } from './prometheus';
import { type Access, mayDownstream, roleIn } from './rights';
import { changesSince, versionOfList } from './watch';

interface Served {
  group: string;
  kind: string;
  /** Its name in a snapshot's `unread`. */
  list: string;
  objects(workload: Workload): Resource[];
}

type ListName = { [Name in keyof Workload]-?: Workload[Name] extends Resource[] ? Name : never }[keyof Workload];

const served = (group: string, kind: string, list: ListName): Served => ({ group, kind, list, objects: (workload) => workload[list] });

const RESOURCES: Record<string, Served> = {
  configmaps: {
    group:   '',
    kind:    'ConfigMap',
    list:    'configMap',
    objects: (workload) => [currentConfigMap(workload) ?? []].flat(),
  },
  services:                 { group: '', kind: 'Service', list: 'services', objects: ({ services = [] }) => services },
  events:                   served('', 'Event', 'events'),
  nodes:                    served('', 'Node', 'nodes'),
  pods:                     served('', 'Pod', 'pods'),
  namespaces:               served('', 'Namespace', 'namespaces'),
  persistentvolumes:        served('', 'PersistentVolume', 'persistentVolumes'),
  persistentvolumeclaims:   served('', 'PersistentVolumeClaim', 'persistentVolumeClaims'),
  storageclasses:           served('storage.k8s.io', 'StorageClass', 'storageClasses'),
  csinodes:                 served('storage.k8s.io', 'CSINode', 'csiNodes'),
  poddisruptionbudgets:     served('policy', 'PodDisruptionBudget', 'podDisruptionBudgets'),
  deployments:              served('apps', 'Deployment', 'deployments'),
  statefulsets:             served('apps', 'StatefulSet', 'statefulSets'),
  daemonsets:               served('apps', 'DaemonSet', 'daemonSets'),
  horizontalpodautoscalers: served('autoscaling', 'HorizontalPodAutoscaler', 'horizontalPodAutoscalers'),
};

interface Call {
  world: World;
  workload: Workload;
  request: Request;
  path: KubePath;
}

function isAllowed({ world, workload }: Call, access: Access): boolean {
  const role = roleIn(world, workload);
  const isOutsider = workload.name === 'local' && role !== 'admin';

  return !isOutsider && mayDownstream(role, access) && workload.unread[RESOURCES[access.resource]?.list]?.kind !== 'forbidden';
}

function reviewAccess(call: Call): Reply {
  const { spec, ...review } = call.request.body as { spec: { resourceAttributes: Access } };

  return { status: 201, body: { ...review, metadata: {}, spec, status: { allowed: isAllowed(call, spec.resourceAttributes) } } };
}

const typeOf = ({ group, version, resource }: KubePath) =>
  ({ kind: RESOURCES[resource].kind, apiVersion: [group, version].filter(Boolean).join('/') });

function objectsAt({ workload, path }: Call): Resource[] {
  return RESOURCES[path.resource].objects(workload).filter(({ metadata }) => !path.namespace || metadata.namespace === path.namespace);
}

function list(call: Call): Reply {
  const { world, workload, request, path } = call;
  const query = request.url.searchParams;
  const fields = query.get('fieldSelector') ?? '';
  // A selector for one name makes the list a request for that name, which a role can grant by itself.
  const access = { ...path, verb: query.has('watch') ? 'watch' : 'list', name: /^metadata\.name=([^,]+)$/.exec(fields)?.[1] };
  const unread = workload.unread[RESOURCES[path.resource].list] ?? (fields.includes('status.phase!=') ? workload.unread.runningPods : null);

  if (!isAllowed(call, access) || unread?.kind === 'forbidden') {
    throw forbidden(access.verb, access);
  }
  if (unread) {
    throw new Refusal(404, 'NotFound', unread.detail || `it could not be read (${ unread.kind })`);
  }
  const isSelected = selectorOf(path.resource, query);
  const select = () => objectsAt(call).filter(isSelected);

  if (query.has('watch')) {
    const lastsMs = world.settings.watchMs ?? Number(query.get('timeoutSeconds')) * 1000;

    return { lastsMs, body: changesSince(workload, request, select()), headers: { 'content-type': 'application/json' } };
  }
  const { metadata, items } = page(() => ({ objects: select(), resourceVersion: versionOfList(workload, request, select()) }), query);

  return {
    body: {
      kind:       `${ RESOURCES[path.resource].kind }List`,
      apiVersion: [path.group, path.version].filter(Boolean).join('/'),
      metadata,
      // The items of a built-in list do not repeat their type.
      items:      items.map(({ kind: _kind, apiVersion: _apiVersion, ...item }) => item),
    },
  };
}

function named(call: Call, verb: string): Resource {
  const object = objectsAt(call).find(({ metadata }) => metadata.name === call.path.name);

  if (!isAllowed(call, { ...call.path, verb })) {
    throw forbidden(verb, call.path);
  }
  if (!object) {
    throw notFound(call.path);
  }

  return Object.assign(object, typeOf(call.path));
}

function patchDeployment(call: Call): Reply {
  const { world, workload, request } = call;
  const old = named(call, 'patch');
  const deployment = patched(old, jsonPatchOf(request));

  deployment.metadata.resourceVersion = String(++world.store.revision);
  workload.deployments = workload.deployments.map((other) => (other === old ? deployment : other));
  runAutoscaler(world, workload.name);

  return { body: deployment };
}

function patchNode(call: Call): Reply {
  const { world, workload, request } = call;
  const old = named(call, 'patch');
  const node = patched(old, jsonPatchOf(request));

  node.metadata.resourceVersion = String(++world.store.revision);
  workload.nodes = workload.nodes.map((other) => (other === old ? node : other));

  return { body: node };
}

function proxyToService(call: Call): Reply {
  const { workload, request, path } = call;
  const [, name, port] = path.name?.split(':') ?? [];
  const service = objectsAt(call).find(({ metadata }) => metadata.name === name);
  const ports = (service?.spec?.ports ?? []) as { port: number }[];
  const access = { ...path, verb: 'get', subresource: 'proxy' };

  if (!isAllowed(call, access)) {
    throw forbidden('get', { ...path, resource: 'services/proxy' });
  }
  if (!service) {
    throw notFound({ ...path, name });
  }
  if (!ports.some((one) => String(one.port) === port)) {
    throw new Refusal(503, 'ServiceUnavailable', `no service port ${ port } found for service "${ name }"`);
  }
  const below = path.subresource?.slice('proxy/'.length) ?? '';

  return replay(workload.exchanges ?? recordedExchanges(workload.name), below, Object.fromEntries(request.url.searchParams));
}

function listPodMetrics(call: Call): Reply {
  if (!isAllowed(call, { ...call.path, verb: 'list' })) {
    throw forbidden('list', call.path);
  }

  return podMetrics(objectsAt(call));
}

function kubeApi(call: Call): Reply {
  const { request: { method }, path: { group, version, resource, name, subresource } } = call;

  if (method === 'POST' && resource === 'selfsubjectaccessreviews') {
    return reviewAccess(call);
  }
  if (method === 'GET' && group === 'metrics.k8s.io' && resource === 'pods' && !name) {
    return listPodMetrics(call);
  }
  if (RESOURCES[resource]?.group !== group || version !== 'v1') {
    throw notServed();
  }
  if (method === 'GET' && resource === 'pods' && subresource === 'log') {
    return { body: `The sandbox has no logs of ${ named(call, 'get').metadata.name } to replay.\n` };
  }
  if (method === 'GET' && resource === 'services' && subresource?.startsWith('proxy/')) {
    return proxyToService(call);
  }
  if (method === 'GET' && !subresource) {
    return name ? { body: named(call, 'get') } : list(call);
  }
  if (method === 'PATCH' && resource === 'deployments' && !subresource) {
    return patchDeployment(call);
  }
  if (method === 'PATCH' && resource === 'nodes' && !subresource) {
    return patchNode(call);
  }
  throw new Refusal(405, 'MethodNotAllowed', 'The sandbox does not know this request.');
}

export function clusterForbidden(id: string, user: string): Reply {
  const cause = `User "${ user }" cannot get resource "clusters" in API group "management.cattle.io" at the cluster scope`;

  return proxyError(403, 'Forbidden', `clusters.management.cattle.io "${ id }" is forbidden: ${ cause }`);
}

export function downstream(world: World, request: Request, [id, ...rest]: string[]): Reply {
  const workload = world.workloads.get(id);
  const isSteve = rest[0] === 'v1';

  if (!workload || roleIn(world, workload) === 'none') {
    return isSteve ? { status: 401 } : clusterForbidden(id, 'user-sandbox');
  }
  if (workload.unprovisioned) {
    return proxyError(503, 'ClusterUnavailable', 'cluster not provisioned');
  }
  if (workload.disconnected) {
    return { status: 500, body: 'cluster agent disconnected' };
  }
  const reply = isSteve
    ? explorer(world, workload, request, rest.slice(1))
    : orRefusal(kubeError, () => kubeApi({ world, workload, request, path: parseKubePath(rest) }));

  // The proxy passes on the cluster's own `Date`.
  return { ...reply, headers: { date: new Date(Date.now() + (workload.clockAheadMs ?? 0)).toUTCString(), ...reply.headers } };
}
