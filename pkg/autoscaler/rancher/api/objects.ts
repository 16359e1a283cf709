// Reading and patching one object, wherever it lives.
import type { KubeObject } from '../../domain/kube/objects';
import type { Operation, Target } from '../../domain/model/patch';
import { fail, problemOf } from './problem';
import { type Request, send } from './request';
import { STEVE_TYPES, withRights } from './steve';

/** The only thing that is written in a workload cluster is the autoscaler's Deployment. */
const DOWNSTREAM_API_VERSION = 'apps/v1';

function kubernetesUrl({ clusterId, kind, namespace, name }: Target, apiVersion: string): string {
  const proxy = clusterId ? `/k8s/clusters/${ clusterId }` : '';
  const resource = `${ STEVE_TYPES[kind].split('.').at(-1) }s`;

  return `${ proxy }/apis/${ apiVersion }/namespaces/${ namespace }/${ resource }/${ name }`;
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
    return exchange({ url: kubernetesUrl(target, DOWNSTREAM_API_VERSION), signal });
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
  const url = kubernetesUrl(target, object.apiVersion ?? DOWNSTREAM_API_VERSION);
  const patched = await exchange({ url, method: 'patch', data: operations });

  // This reply has no links to read the rights from.
  return { ...patched, writable: object.writable };
}
