// `/k8s/clusters/<id>/v1`: a workload cluster's Steve, as far as the Cluster Explorer's dashboard and its pod, workload and node pages go.
import type { Resource, Role } from '../types';
import { idOf } from '../world/store';
import { asWholeNode, asWholePod, controllersIn, namespacesIn } from '../world/wholeObjects';
import { currentConfigMap, type Workload } from '../world/workload';
import { managementIdOf, World } from '../world/world';
import { collection, orRefusal, type Reply, type Request, steveError } from './http';
import { notFound } from './kubePath';
import { listed } from './listing';
import { mayDownstream, PROJECT_NAMESPACE, roleIn } from './rights';
import { schemaDefinition } from './schemas';
import { ACTIVE } from './steve';

interface Type {
  kind: string;
  namespaced: boolean;
  objects(workload: Workload): Resource[];
}

const none = (kind: string): Type => ({ kind, namespaced: true, objects: () => [] });
const owned = (kind: string): Type => ({ kind, namespaced: true, objects: (workload) => controllersIn(workload, kind) });

const STEVE_TYPES: Record<string, Type> = {
  namespace:                    { kind: 'Namespace', namespaced: false, objects: namespacesIn },
  node:                         { kind: 'Node', namespaced: false, objects: ({ nodes }) => nodes.map(asWholeNode) },
  pod:                          { kind: 'Pod', namespaced: true, objects: ({ pods }) => pods.map(asWholePod) },
  event:                        { kind: 'Event', namespaced: true, objects: ({ events }) => events },
  configmap:                    { kind: 'ConfigMap', namespaced: true, objects: (workload) => [currentConfigMap(workload) ?? []].flat() },
  persistentvolumeclaim:        { kind: 'PersistentVolumeClaim', namespaced: true, objects: (workload) => workload.persistentVolumeClaims },
  'policy.poddisruptionbudget': { kind: 'PodDisruptionBudget', namespaced: true, objects: (workload) => workload.podDisruptionBudgets },
  'apps.deployment':            {
    ...owned('Deployment'),
    objects: (workload) => [...workload.deployments, ...controllersIn(workload, 'Deployment')],
  },
  'apps.replicaset':           owned('ReplicaSet'),
  'apps.statefulset':          owned('StatefulSet'),
  'apps.daemonset':            owned('DaemonSet'),
  'batch.job':                 owned('Job'),
  service:                     none('Service'),
  'networking.k8s.io.ingress': none('Ingress'),
  secret:                      none('Secret'),
};

/** The API server's own table columns, which the dashboard looks up by name. */
const COLUMNS: Record<string, string[]> = {
  event: ['Last Seen', 'Type', 'Reason', 'Object', 'Subobject', 'Source', 'Message', 'First Seen', 'Count', 'Name'],
  pod:   ['Name', 'Ready', 'Status', 'Restarts', 'Age', 'IP', 'Node'],
};

interface Call {
  workload: Workload;
  role: Role;
  request: Request;
  /** The address of this Steve. */
  base: string;
}

function apiOfType(type: string) {
  const { kind, namespaced } = STEVE_TYPES[type];
  const group = type.split('.').slice(0, -1).join('.');

  return { kind, namespaced, group, version: 'v1', resource: `${ kind.toLowerCase() }s` };
}

function mayRead({ role }: Call, type: string, namespace?: string): boolean {
  return mayDownstream(role, { verb: 'list', resource: apiOfType(type).resource, namespace });
}

/** Steve has a schema for each type that the user has any right to, and everyone may see their own namespaces. */
function typesFor(call: Call): string[] {
  const isReadable = (type: string) => mayRead(call, type, STEVE_TYPES[type].namespaced ? PROJECT_NAMESPACE : undefined);

  return Object.keys(STEVE_TYPES).filter((type) => type === 'namespace' || isReadable(type));
}

function visible(call: Call, type: string): Resource[] {
  const { kind, group } = apiOfType(type);
  const isAllowed = ({ metadata }: Resource) => mayRead(call, type, type === 'namespace' ? metadata.name : metadata.namespace);

  return STEVE_TYPES[type].objects(call.workload).filter(isAllowed).map((object) => {
    const self = `${ call.base }/${ type }s/${ idOf(object) }`;
    const metadata = {
      state:         ACTIVE,
      uid:           `${ type }/${ idOf(object) }`,
      relationships: [],
      fields:        [object.metadata.name],
      ...object.metadata,
    };

    return { ...object, kind, type, metadata, apiVersion: group ? `${ group }/v1` : 'v1', id: idOf(object), links: { self, view: self } };
  });
}

function schemas(call: Call): object[] {
  return [...typesFor(call), 'count'].map((type) => ({
    id:                type,
    type:              'schema',
    pluralName:        `${ type }s`,
    links:             { self: `${ call.base }/schemas/${ type }`, collection: `${ call.base }/${ type }s` },
    collectionMethods: ['GET'],
    resourceMethods:   ['GET'],
    resourceFields:    null,
    attributes:        type === 'count' ? {} : {
      ...apiOfType(type),
      verbs:   ['get', 'list', 'watch'],
      columns: (COLUMNS[type] ?? ['Name']).map((name, index) => ({ name, field: `$.metadata.fields[${ index }]`, type: 'string' })),
    },
  }));
}

function counts(call: Call): Reply {
  const byType = typesFor(call).map((type) => [type, { summary: { count: visible(call, type).length } }]);

  return collection('count', [{ id: 'count', type: 'count', links: {}, counts: Object.fromEntries(byType) }], { revision: '1' });
}

function read(call: Call, type: string, segments: string[]): Reply {
  const [namespace, name] = STEVE_TYPES[type].namespaced ? segments : [undefined, ...segments];
  const objects = visible(call, type).filter(({ metadata }) => !namespace || metadata.namespace === namespace);

  if (!name) {
    const { data, ...paging } = listed(objects, call.request.url);

    return collection(type, data, { ...paging, links: { self: `${ call.base }/${ type }s` }, revision: '1' });
  }
  const object = objects.find(({ metadata }) => metadata.name === name);

  if (!object) {
    throw notFound({ ...apiOfType(type), name });
  }

  return { body: object };
}

export function explorer(world: World, workload: Workload, request: Request, [segment, ...rest]: string[]): Reply {
  const base = `${ request.url.origin }/k8s/clusters/${ managementIdOf(workload.name) }/v1`;
  const call = { workload, request, base, role: roleIn(world, workload) };
  const type = typesFor(call).find((known) => segment === known || segment === `${ known }s`);

  if (request.method !== 'GET') {
    return steveError(405, 'MethodNotAllowed', 'The sandbox’s Cluster Explorer is read-only.');
  }
  if (segment === 'schemas') {
    return collection('schema', schemas(call), { revision: '1' });
  }
  if (segment === 'schemaDefinitions') {
    return { body: schemaDefinition(rest[0]) };
  }
  if (segment === 'counts') {
    return counts(call);
  }

  return type ? orRefusal(steveError, () => read(call, type, rest)) : { status: 404 };
}
