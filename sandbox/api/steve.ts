// `/v1`: Rancher's own objects. It follows `pkg/stores/proxy` and `pkg/resources/common/formatter.go` in Steve.
import { randomUUID } from 'node:crypto';
import { HOSTS } from '../hosts';
import { at, type Resource } from '../types';
import { admit, Refusal } from '../world/admission';
import { copyBoundsIntoAnnotations } from '../world/controllers';
import { TYPES } from '../world/names';
import { idOf } from '../world/store';
import { World } from '../world/world';
import { collection, orRefusal, type Reply, type Request, steveError } from './http';
import { type KubePath, notServed } from './kubePath';
import { listed } from './listing';
import { objectFor, patch, save } from './management';
import { isOwner, rightTo } from './rights';
import { apiOf, schemaDefinition, steveSchemas, typeNamed } from './schemas';

export const ACTIVE = { name: 'active', error: false, transitioning: false, message: '' };

function kubeUrl(world: World, type: string, { metadata: { namespace, name } }: Resource): string {
  const { group, apiVersion, resource } = apiOf(world, type);

  return `/${ group ? 'apis' : 'api' }/${ apiVersion }/${ namespace ? `namespaces/${ namespace }/` : '' }${ resource }/${ name }`;
}

/** Rancher lets nobody change a management cluster through Steve. */
function managementClusterLinks(self: string, mayWrite: boolean): object {
  const more = ['log', 'projects', 'schemas', 'subscribe'].map((name) => [name, `${ self }?link=${ name }`]);
  const shell = `${ self.replace(/\/v1\/[^/]+/, '/v3/clusters') }?shell=true`;

  return { ...Object.fromEntries(more), shell, view: self, ...mayWrite && { update: 'blocked', patch: 'blocked', remove: 'blocked' } };
}

export function decorated(world: World, type: string, object: Resource, origin: string): Resource {
  const self = `${ origin }/v1/${ type }s/${ idOf(object) }`;
  const mayWrite = rightTo(world, type, object) === 'write';
  const writes = mayWrite && { update: self, patch: self, remove: self };
  const logins = mayWrite && type === TYPES.machine && { shell: `${ self }/shell`, sshkeys: `${ self }/sshkeys` };
  const own = type === TYPES.managementCluster && managementClusterLinks(self, mayWrite);

  return {
    ...object,
    id:       idOf(object),
    type,
    links:    { self, view: origin + kubeUrl(world, type, object), ...writes, ...logins, ...own, ...(object.links as object) },
    metadata: { state: ACTIVE, ...object.metadata },
  };
}

function countsOf(world: World): Resource {
  const count = (type: string) => ({ summary: { count: world.store.list(type).filter((object) => rightTo(world, type, object)).length } });

  return {
    metadata: { name: 'count' },
    counts:   Object.fromEntries([TYPES.cluster, TYPES.managementCluster].map((type) => [type, count(type)])),
  };
}

/** Every standard user may create a cluster of their own. */
const mayCreate = ({ settings }: World, type: string): boolean =>
  type === TYPES.cluster || (isOwner(settings.role) && type !== TYPES.managementCluster);

function list(world: World, type: string, namespace: string | undefined, { url }: Request): Reply {
  const all = type === 'count' ? [countsOf(world)] : world.store.list(type);
  const visible = all
    .filter((object) => (!namespace || object.metadata.namespace === namespace) && rightTo(world, type, object))
    .map((object) => decorated(world, type, object, url.origin));
  const { data, ...paging } = listed(visible, url);

  return collection(type, data, {
    ...paging,
    ...mayCreate(world, type) && { createTypes: { [type]: `${ url.origin }/v1/${ type }s` } },
    links:    { self: url.origin + url.pathname },
    revision: String(world.store.revision),
  });
}

function bodyOf({ body }: Request): Resource {
  const { id: _id, type: _type, links: _links, status: _status, ...sent } = body as Resource;

  return sent as Resource;
}

function create(world: World, type: string, request: Request): Resource {
  const sent = bodyOf(request);
  const { kind, apiVersion } = apiOf(world, type);
  const name = sent.metadata.name || `${ at(sent, 'metadata.generateName') }${ randomUUID().slice(0, 5) }`;
  const object = { apiVersion, kind, ...sent, metadata: { ...sent.metadata, name } };

  if (world.store.get(type, idOf(object))) {
    throw new Refusal(409, 'AlreadyExists', `${ type } "${ name }" already exists`);
  }

  return save(world, type, admit(object, undefined));
}

function update(world: World, type: string, path: KubePath, request: Request): Resource {
  const old = objectFor(world, type, path, 'update');
  const sent = bodyOf(request);

  if (type === 'userpreference') {
    return save(world, type, { ...sent, metadata: old.metadata });
  }
  if (!sent.metadata.resourceVersion) {
    throw new Refusal(500, 'ServerError', 'metadata.resourceVersion is required for update');
  }
  const { creationTimestamp } = old.metadata;
  const object = admit({ ...sent, metadata: { ...sent.metadata, creationTimestamp }, status: old.status }, old);
  const stored = save(world, type, object);

  if (type === TYPES.cluster) {
    copyBoundsIntoAnnotations(world, stored.metadata.name);
  }

  return stored;
}

function patchThroughSteve(world: World, type: string, path: KubePath, request: Request): Resource {
  if (path.namespace && !HOSTS[world.settings.host].patchesNamespaced) {
    throw notServed();
  }

  return patch(world, type, path, request);
}

/** Steve's `CheckCSRF`. The Kubernetes paths have no such check. */
function checkCsrf({ headers }: Request): void {
  const cookie = /\bCSRF=([^;]+)/.exec(headers.cookie ?? '')?.[1];

  if (cookie && headers['x-api-csrf'] !== cookie) {
    throw new Refusal(422, 'InvalidCSRFToken', 'Invalid CSRF token');
  }
}

function write(world: World, type: string, path: KubePath, request: Request): Resource {
  const { method } = request;

  checkCsrf(request);
  if (!isOwner(world.settings.role) && type !== 'userpreference') {
    throw new Refusal(403, 'PermissionDenied', `Method ${ method } not supported`);
  }
  if (method === 'POST' && !path.name) {
    return create(world, type, request);
  }
  if (method === 'PUT' && path.name) {
    return update(world, type, path, request);
  }
  if (method === 'PATCH' && path.name) {
    return patchThroughSteve(world, type, path, request);
  }
  throw new Refusal(405, 'MethodNotAllowed', 'The sandbox does not know this request.');
}

function answer(world: World, type: string, segments: string[], request: Request): Reply {
  const api = apiOf(world, type);
  const [namespace, name] = api.namespaced ? segments : [undefined, ...segments];
  const path = { ...api, namespace, name };

  if (request.method === 'GET' && !name) {
    return list(world, type, namespace, request);
  }
  const object = request.method === 'GET' ? objectFor(world, type, path, 'get') : write(world, type, path, request);

  return { status: request.method === 'POST' ? 201 : 200, body: decorated(world, type, object, request.url.origin) };
}

export function steve(world: World, request: Request, [segment, ...rest]: string[]): Reply {
  const type = typeNamed(world, segment);

  if (segment === 'schemas') {
    return collection('schema', steveSchemas(world, request.url.origin), { revision: '1' });
  }
  if (segment === 'schemaDefinitions') {
    return { body: schemaDefinition(rest[0]) };
  }

  return type ? orRefusal(steveError, () => answer(world, type, rest, request)) : { status: 404 };
}
