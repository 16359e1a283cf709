// Pods that do not exist yet.
import type { Container } from 'kubernetes-types/core/v1';
import type { Pod, PodSpec } from './objects';

/** Pods of one workload that the scheduler has not seen yet. One pod may stand in it many times. */
export type NewPods = Pod[];

export const copiesOf = (pod: Pod, count: number): NewPods => new Array(count).fill(pod);

function withDefaults({ resources, ports, ...container }: Container, hostNetwork?: boolean): Container {
  return {
    ...container,
    resources: { requests: { ...resources?.limits, ...resources?.requests } },
    ports:     ports?.map((port) => (hostNetwork ? { hostPort: port.containerPort, ...port } : port)),
  };
}

/** A limit of the whole pod is also its request, where no container requests that resource. */
function podLevelRequests({ resources }: PodSpec, containers: Container[]): PodSpec['resources'] {
  const isRequested = (name: string) => containers.some((container) => container.resources?.requests?.[name] !== undefined);
  const implied = Object.entries(resources?.limits ?? {}).filter(([name]) => !isRequested(name));

  return resources && { requests: { ...Object.fromEntries(implied), ...resources.requests } };
}

/** As the API server would store it, before the scheduler has seen it. */
export function asCreated({ metadata, spec }: Pod): Pod {
  const [containers, initContainers] = [spec.containers, spec.initContainers]
    .map((list) => list?.map((container) => withDefaults(container, spec.hostNetwork)));
  const resources = podLevelRequests(spec, [...containers ?? [], ...initContainers ?? []]);

  return { metadata: { namespace: 'default', ...metadata }, spec: { ...spec, containers, initContainers, resources, nodeName: undefined } };
}
