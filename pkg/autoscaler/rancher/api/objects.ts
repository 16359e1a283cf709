// Reading and patching one object, wherever it lives.
import type { KubeObject } from '../../domain/kube/objects';
import type { Operation, Target } from '../../domain/model/patch';
import { resourcePath } from './downstream';
import { fail, problemOf } from './problem';
import { type Request, send } from './request';
import { STEVE_TYPES, withRights } from './steve';

/** All that is written in a workload cluster: the autoscaler's Deployment, and the protection of a node. */
const DOWNSTREAM: Record<string, { group?: string; resource: string }> = {
  Deployment: { group: 'apps', resource: 'deployments' },
  Node:       { resource: 'nodes' },
};

function kubernetesUrl({ clusterId, kind, namespace, name }: Target, apiVersion?: string): string {
  if (clusterId) {
    return `${ resourcePath(clusterId, { ...DOWNSTREAM[kind], namespace }) }/${ name }`;
  }

  return `/apis/${ apiVersion }/namespaces/${ namespace }/${ STEVE_TYPES[kind].split('.').at(-1) }s/${ name }`;
}

const steveUrl = ({ kind, namespace, name }: Target): string => `/v1/${ STEVE_TYPES[kind] }s/${ namespace }/${ name }`;

async function exchange(request: Request): Promise<KubeObject> {
  const object = await send<KubeObject>(request);

  if (!object.metadata?.name) {
    throw fail('unexpected-reply');
  }

  return object;
}

/** Rancher's own objects are read through Steve, whose links tell the user's rights. A read by name bypasses its cache. */
export async function readObject(target: Target, signal?: AbortSignal): Promise<KubeObject> {
  if (target.clusterId) {
    return exchange({ url: kubernetesUrl(target), signal });
  }

  try {
    return withRights(await exchange({ url: steveUrl(target), signal }));
  } catch (error) {
    // Rights are granted by name, so for all but an admin a deleted object is a 403.
    throw problemOf(error).kind === 'forbidden' ? fail('out-of-reach') : error;
  }
}

/** To the object's Kubernetes path: a PATCH below `/v1` is a 404 before Rancher 2.15. */
export async function patchObject(target: Target, object: KubeObject, operations: Operation[]): Promise<KubeObject> {
  const url = kubernetesUrl(target, object.apiVersion);
  const patched = await exchange({ url, method: 'patch', data: operations });

  // This reply has no links to read the rights from.
  return { ...patched, writable: object.writable };
}
