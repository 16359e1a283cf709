// Recordings keep only what bears on autoscaling. The Explorer's pages need the rest.
import type { Fields, Resource } from '../types';
import type { Workload } from './workload';

interface Owner {
  kind: string;
  name: string;
}

export function asWholePod(pod: Resource): Resource {
  const containers = (pod.spec?.containers ?? []) as Fields[];
  const state = { name: pod.spec?.nodeName ? 'running' : 'pending', error: false, transitioning: !pod.spec?.nodeName, message: '' };

  return {
    ...pod,
    metadata: { state, ...pod.metadata },
    spec:     { ...pod.spec, containers: containers.map((container) => ({ name: 'main', image: 'example', ...container })) },
  };
}

const NODE_INFO = { containerRuntimeVersion: 'containerd://2.0.0', kubeletVersion: 'v1.34.3', osImage: 'Linux', operatingSystem: 'linux' };

export const asWholeNode = (node: Resource): Resource =>
  ({ ...node, spec: { ...node.spec }, status: { nodeInfo: NODE_INFO, addresses: [], ...node.status } });

export function namespacesIn({ namespaces, pods }: Workload): Resource[] {
  const names = [
    'default',
    'kube-system',
    ...namespaces.map(({ metadata }) => metadata.name),
    ...pods.map(({ metadata }) => metadata.namespace),
  ];

  return [...new Set(names)].flatMap((name) => (name ? [{
    metadata: { name, labels: {}, annotations: {} },
    status:   { phase: 'Active' },
  }] : []));
}

function ownersOf({ metadata }: Resource): Owner[] {
  const owners = (metadata.ownerReferences ?? []) as Owner[];
  const hash = metadata.labels?.['pod-template-hash'];

  return hash ? [...owners, ...owners.map(({ name }) => ({ kind: 'Deployment', name: name.replace(`-${ hash }`, '') }))] : owners;
}

/** The workloads of one kind that the pods belong to. */
export function controllersIn({ pods }: Workload, kind: string): Resource[] {
  const byId = new Map<string, Resource[]>();

  for (const pod of pods) {
    for (const { name } of ownersOf(pod).filter((owner) => owner.kind === kind)) {
      const id = `${ pod.metadata.namespace }/${ name }`;

      byId.set(id, [...byId.get(id) ?? [], pod]);
    }
  }

  return [...byId].map(([id, members]) => {
    const [namespace, name] = id.split('/');
    const { metadata: { labels = {}, creationTimestamp }, spec } = asWholePod(members[0]);
    const readyReplicas = members.filter((pod) => pod.spec?.nodeName).length;

    return {
      metadata: { name, namespace, creationTimestamp },
      spec:     { replicas: members.length, selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
      status:   { replicas: members.length, readyReplicas },
    };
  });
}
