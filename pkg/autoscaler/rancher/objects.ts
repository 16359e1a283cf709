// Reading and patching one object, wherever it lives.
import type { KubeObject } from '../domain/kube/objects';
import type { Operation, Target } from '../domain/scaling/patch';
import { resourcePath } from './downstream';
import { fail } from './problem';
import { type Request, send } from './request';
import { STEVE_TYPES, withRights } from './steve';

function urlOf({ clusterId, kind, namespace, name }: Target): string {
  // The only thing that is written in a workload cluster is the autoscaler's Deployment.
  return clusterId
    ? `${ resourcePath(clusterId, { group: 'apps', resource: 'deployments', namespace }) }/${ name }`
    : `/v1/${ STEVE_TYPES[kind] }s/${ namespace }/${ name }`;
}

async function exchange(request: Request): Promise<KubeObject> {
  const object = await send<KubeObject>(request);

  if (!object.metadata?.name) {
    throw fail('unexpected-reply');
  }

  return withRights(object);
}

/** A read by name bypasses Steve's cache. */
export const readObject = (target: Target, signal?: AbortSignal): Promise<KubeObject> => exchange({ url: urlOf(target), signal });

export const patchObject = (target: Target, operations: Operation[]): Promise<KubeObject> =>
  exchange({ url: urlOf(target), method: 'patch', data: operations });
