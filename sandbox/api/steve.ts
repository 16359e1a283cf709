// `/v1`: Rancher's own objects.
import { randomUUID } from 'node:crypto';
import type { Operation } from 'fast-json-patch';
import { at, type Resource } from '../types';
import { admit, patched, Refusal } from '../world/admission';
import { reconcileCluster, runAutoscaler } from '../world/controllers';
import { TYPES } from '../world/names';
import { idOf } from '../world/store';
import type { World } from '../world/world';
import { collection, isJsonPatch, type Reply, type Request, steveError } from './http';
import { listed } from './listing';
import { rightTo } from './rights';
import { schemaDefinition, steveSchemas, typeNamed } from './schemas';

const ACTIVE = { name: 'active', error: false, transitioning: false, message: '' };

export function decorated(world: World, type: string, object: Resource, origin: string): Resource {
  const self = `${ origin }/v1/${ type }s/${ idOf(object) }`;
  const writes = rightTo(world, type, object) === 'write' && { update: self, patch: self, remove: self };

  return {
    ...object,
    id:       idOf(object),
    type,
    links:    { self, view: self, ...writes, ...(object.links as object) },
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

function list(world: World, type: string, namespace: string | undefined, { url }: Request): Reply {
  const excludesFields = url.searchParams.getAll('exclude').includes('metadata.managedFields');
  const visible = (type === 'count' ? [countsOf(world)] : world.store.list(type)).filter(
    (object) => !namespace || object.metadata.namespace === namespace,
  );
  const { data, count } = listed(
    visible.map((object) => ({ ...object, id: idOf(object) })),
    url.searchParams,
    (object) => !!rightTo(world, type, object),
  );
  const objects = data.map((object) => decorated(world, type, object, url.origin));

  objects.forEach(({ metadata }) => excludesFields && delete metadata.managedFields);

  return collection(type, objects, { count, revision: String(world.store.revision) });
}

function write(world: World, type: string, old: Resource | undefined, request: Request): Resource {
  if (old && rightTo(world, type, old) !== 'write') {
    throw new Refusal(403, 'Forbidden', `${ type } "${ old.metadata.name }" is forbidden: this user cannot change it`);
  }
  if (request.method === 'PATCH' && !isJsonPatch(request)) {
    throw new Refusal(415, 'UnsupportedMediaType', 'the body of the request was in an unknown format');
  }
  const { id: _id, type: _type, links: _links, ...sent } = request.body as Resource;
  const metadata = {
    ...old?.metadata,
    ...sent.metadata,
    name: sent.metadata?.name ?? old?.metadata.name ?? `${ at(sent, 'metadata.generateName') }${ randomUUID().slice(0, 5) }`,
  };
  const object =
    old && request.method === 'PATCH'
      ? patched(old, request.body as Operation[])
      : admit({ ...sent, metadata, status: old?.status }, type === 'userpreference' ? undefined : old);
  const stored = world.store.put(type, object, 'dashboard');

  if (type === TYPES.cluster) {
    reconcileCluster(world, stored);
  } else if (stored.spec?.clusterName) {
    runAutoscaler(world, String(stored.spec.clusterName));
  }

  return stored;
}

export function steve(world: World, request: Request, [segment, ...rest]: string[]): Reply {
  const {
    method,
    url: { origin },
  } = request;
  const type = typeNamed(world, segment);

  if (segment === 'schemas' || segment === 'schemaDefinitions') {
    return segment === 'schemas'
      ? collection('schema', steveSchemas(world, origin), { revision: '1' })
      : { body: schemaDefinition(rest[0]) };
  }
  if (!type) {
    return { status: 404, body: '' };
  }
  const object = world.store.get(type, rest.join('/'));
  const isCollection = !object && (rest.length === 0 || (rest.length === 1 && world.store.get('namespace', rest[0])));

  if (isCollection && method === 'GET') {
    return list(world, type, rest[0], request);
  }
  if (!isCollection && (!object || !rightTo(world, type, object))) {
    return steveError(404, 'NotFound', `${ type } "${ rest.at(-1) }" not found`);
  }
  if (method === 'DELETE') {
    return steveError(405, 'MethodNotAllowed', 'The sandbox deletes nothing.');
  }

  try {
    return {
      status: method === 'POST' ? 201 : 200,
      body:   decorated(world, type, object && method === 'GET' ? object : write(world, type, object, request), origin),
    };
  } catch (error) {
    if (error instanceof Refusal) {
      return steveError(error.status, error.reason, error.message);
    }
    throw error;
  }
}
