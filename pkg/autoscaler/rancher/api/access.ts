// Rights in a downstream cluster. They are asked for first, because a browser logs every 403 as an error.
import { MINUTE } from '../../domain/kube/duration';
import type { Cluster } from '../../domain/model/cluster';
import { principalId } from '../dashboard/user';
import { fail, problemOf } from './problem';
import { send } from './request';

export interface Access {
  verb: 'get' | 'list' | 'watch' | 'patch';
  group?: string;
  resource: string;
  subresource?: string;
  namespace?: string;
  name?: string;
}

const REMEMBER_FOR = 5 * MINUTE;
const answers = new Map<string, { allowed: boolean; until: number }>();

export function describeAccess({ verb, resource, subresource, namespace }: Access): string {
  const target = subresource ? `${ resource }/${ subresource }` : resource;
  const where = namespace ? ` (${ namespace })` : '';

  return `${ verb } ${ target }${ where }`;
}

export function forgetAccess(): void {
  answers.clear();
}

export async function isAllowed(cluster: Cluster, access: Access, signal: AbortSignal): Promise<boolean> {
  // Whoever may edit the cluster owns it. Should that be wrong, the request itself says so.
  if (cluster.object.writable) {
    return true;
  }
  const key = JSON.stringify([principalId(), cluster.managementId, access]);
  const known = answers.get(key);

  if (known && known.until > performance.now()) {
    return known.allowed;
  }
  const { status } = await send<{ status?: { allowed?: boolean } }>({
    url:    `/k8s/clusters/${ cluster.managementId }/apis/authorization.k8s.io/v1/selfsubjectaccessreviews`,
    method: 'post',
    data:   { apiVersion: 'authorization.k8s.io/v1', kind: 'SelfSubjectAccessReview', spec: { resourceAttributes: access } },
    signal,
  });

  answers.set(key, { allowed: !!status?.allowed, until: performance.now() + REMEMBER_FOR });

  return !!status?.allowed;
}

/** Makes the request if the user may. Either refusal names the right that is missing. */
export async function ifAllowed<T>(cluster: Cluster, access: Access, signal: AbortSignal, request: () => Promise<T>): Promise<T> {
  const forbidden = fail('forbidden', describeAccess(access));

  if (!await isAllowed(cluster, access, signal)) {
    throw forbidden;
  }

  return request().catch((error) => Promise.reject(problemOf(error).kind === 'forbidden' ? forbidden : error));
}
