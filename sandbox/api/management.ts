// `/apis`: the Kubernetes API of Rancher's own cluster, which Steve proxies as the user.
import type { Resource } from '../types';
import { patched, Refusal } from '../world/admission';
import { afterWrite } from '../world/controllers';
import { World } from '../world/world';
import { jsonPatchOf, kubeError, orRefusal, type Reply, type Request } from './http';
import { forbidden, type KubePath, notFound, notServed, page, parseKubePath, selectorOf } from './kubePath';
import { rightTo } from './rights';
import { apiOf, typeServedAt } from './schemas';

/** Rights are granted by name, so only an admin learns that an object is gone. */
export function objectFor(world: World, type: string, path: KubePath, verb: 'get' | 'patch' | 'update'): Resource {
  const object = world.store.get(type, [path.namespace, path.name].filter(Boolean).join('/'));
  const right = object && rightTo(world, type, object);

  if (!object && world.settings.role === 'admin') {
    throw notFound(path);
  }
  if (!object || !right || (verb !== 'get' && right !== 'write')) {
    throw forbidden(verb, path);
  }

  return object;
}

export function save(world: World, type: string, object: Resource): Resource {
  const stored = world.store.put(type, object, 'dashboard');

  afterWrite(world, type, stored);

  return stored;
}

export function patch(world: World, type: string, path: KubePath, request: Request): Resource {
  const old = objectFor(world, type, path, 'patch');
  const object = patched(old, jsonPatchOf(request));

  return JSON.stringify(object) === JSON.stringify(old) ? old : save(world, type, object);
}

function list(world: World, type: string, path: KubePath, { url }: Request): Reply {
  if (world.settings.role !== 'admin') {
    throw forbidden('list', path);
  }
  const { kind, apiVersion } = apiOf(world, type);
  const isSelected = selectorOf(path.resource, url.searchParams);
  const isListed = (object: Resource) => (!path.namespace || object.metadata.namespace === path.namespace) && isSelected(object);
  const found = page(() => ({
    objects:         world.store.list(type).filter(isListed),
    resourceVersion: String(world.store.revision),
  }), url.searchParams);

  return { body: { apiVersion, kind: `${ kind }List`, ...found } };
}

function answer(world: World, request: Request, path: KubePath): Reply {
  const type = typeServedAt(world, path);

  if (!type || path.subresource) {
    throw notServed();
  }
  if (request.method === 'GET') {
    return path.name ? { body: objectFor(world, type, path, 'get') } : list(world, type, path, request);
  }
  if (request.method === 'PATCH' && path.name) {
    return { body: patch(world, type, path, request) };
  }
  throw new Refusal(405, 'MethodNotAllowed', 'The sandbox does not know this request.');
}

export const managementApi = (world: World, request: Request, segments: string[]): Reply =>
  orRefusal(kubeError, () => answer(world, request, parseKubePath(segments)));
