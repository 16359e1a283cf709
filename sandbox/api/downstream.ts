// `/k8s/clusters/<id>`: a workload cluster's own API, behind Rancher's proxy.
import type { Operation } from 'fast-json-patch';
import { at, type Resource } from '../types';
import { patched, Refusal } from '../world/admission';
import { runAutoscaler } from '../world/controllers';
import { currentConfigMap, type Workload } from '../world/workload';
import type { World } from '../world/world';
import { downstreamSteve } from './builtIn';
import { isJsonPatch, kubeError, type Reply, type Request } from './http';
import { isOwner, roleIn } from './rights';

/** Each resource, with its name in a snapshot's `unread`. */
const RESOURCES: Record<string, [unread: string, (workload: Workload) => Resource[]]> = {
  configmaps:           ['configMap', (workload) => [currentConfigMap(workload) ?? []].flat()],
  events:               ['events', ({ events }) => events],
  nodes:                ['nodes', ({ nodes }) => nodes],
  pods:                 ['pods', ({ pods }) => pods],
  poddisruptionbudgets: ['podDisruptionBudgets', ({ podDisruptionBudgets }) => podDisruptionBudgets],
  deployments:          ['deployments', ({ deployments }) => deployments],
};

const PATH = /^(?:api|apis\/[\w.]+)\/v1\/(?:namespaces\/([^/]+)\/)?(\w+)(?:\/([^/]+))?(\/log)?$/;

function selected(objects: Resource[], query: URLSearchParams): Resource[] {
  const terms = (name: string) => query
    .get(name)
    ?.split(',')
    .map((term) => /^(.+?)(?:(!?=)(.*))?$/.exec(term) ?? []) ?? [];
  const holds = (value: unknown, [, , operator, wanted]: string[]) =>
    operator ? (value === wanted) === (operator === '=') : value !== undefined;
  const [fields, labels] = [terms('fieldSelector'), terms('labelSelector')];

  return objects.filter(
    (object) => fields.every((term) => holds(at(object, term[1] === 'source' ? 'source.component' : term[1]), term)) &&
      labels.every((term) => holds(object.metadata.labels?.[term[1]], term)),
  );
}

const pagedLists = new Map<string, Resource[]>();

/** Later pages come from the list as it was for the first. */
function page(select: () => Resource[], query: URLSearchParams): Reply {
  const [token = String(Math.random()), offset = '0'] = query.get('continue')?.split(':') ?? [];
  const objects = query.has('continue') ? pagedLists.get(token) : select();
  const end = Number(offset) + Number(query.get('limit') ?? Infinity);

  pagedLists.delete(token);
  if (!objects) {
    return kubeError(410, 'Expired', 'The provided continue parameter is too old');
  }
  if (end < objects.length) {
    pagedLists.set(token, objects);
  }

  return {
    body: {
      kind:     'List',
      metadata: end < objects.length ? { continue: `${ token }:${ end }` } : {},
      items:    objects.slice(Number(offset), end),
    },
  };
}

function patchDeployment(world: World, workload: Workload, old: Resource, request: Request): Reply {
  try {
    const deployment = patched(old, isJsonPatch(request) ? (request.body as Operation[]) : []);

    deployment.metadata.resourceVersion = String(++world.store.revision);
    workload.deployments = workload.deployments.map((other) => (other === old ? deployment : other));
    runAutoscaler(world, workload.name);

    return { body: deployment };
  } catch (error) {
    return error instanceof Refusal ? kubeError(error.status, error.reason, error.message) : { status: 500 };
  }
}

export function downstream(world: World, request: Request, [id, ...rest]: string[]): Reply {
  const workload = world.workloads.get(id);
  const [, namespace, resource = '', name, log] = PATH.exec(rest.join('/')) ?? [];
  const query = request.url.searchParams;
  const role = roleIn(world, workload);

  if (!workload || role === 'none') {
    return { status: 401, body: '' };
  }
  if (workload.disconnected) {
    return { status: 500, body: 'cluster agent disconnected' };
  }
  if (rest[0] === 'v1') {
    return downstreamSteve(workload, rest[1]);
  }
  // A cluster member may read nodes and nothing else here.
  const isAllowed = (wanted: unknown) => (isOwner(role) || wanted === 'nodes') && !workload.unread.includes(RESOURCES[String(wanted)]?.[0]);

  if (resource === 'selfsubjectaccessreviews') {
    return { status: 201, body: { status: { allowed: isAllowed(at(request.body, 'spec.resourceAttributes.resource')) } } };
  }
  if (!Object.hasOwn(RESOURCES, resource)) {
    return kubeError(404, 'NotFound', 'The sandbox has no Cluster Explorer.');
  }
  if (!isAllowed(resource) || (workload.unread.includes('runningPods') && query.get('fieldSelector')?.includes('status.phase!='))) {
    return kubeError(403, 'Forbidden', `${ resource } is forbidden: this user cannot list resource "${ resource }"`);
  }
  const objects = () => RESOURCES[resource][1](workload).filter(({ metadata }) => !namespace || metadata.namespace === namespace);

  if (!name) {
    return page(() => selected(objects(), query), query);
  }
  const object = objects().find(({ metadata }) => metadata.name === name);

  if (!object) {
    return kubeError(404, 'NotFound', `${ resource } "${ name }" not found`);
  }

  return request.method === 'PATCH'
    ? patchDeployment(world, workload, object, request)
    : { body: log ? 'The sandbox has no logs to replay.\n' : object };
}
