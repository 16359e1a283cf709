// What is kept of an object in memory. This is about size alone: what may leave in an export is up to `export/allowList.ts`.
import { cached } from '../collections';
import type { KubeObject, Pod, PodSpec } from '../kube/objects';
import { fields, pick, type Shape } from '../kube/shape';
import type { ListName } from './snapshot';

/** Annotations can hold a whole copy of their object. Those that are read are all in these domains. */
const annotations = /autoscaler|cluster\.x-k8s\.io\/|clusters\.x-k8s\.io\/|^kubernetes\.io\/config\.mirror$|^volume\.kubernetes\.io\//;
const metadata = {
  ...fields('name namespace creationTimestamp deletionTimestamp labels'),
  annotations,
  ownerReferences: fields('kind name controller'),
};
const container = { ...fields('restartPolicy'), resources: fields('requests'), ports: fields('hostPort hostIP protocol') };

const POD_SPEC: Shape = {
  ...fields(`nodeName nodeSelector tolerations topologySpreadConstraints overhead priority priorityClassName preemptionPolicy
    schedulerName resourceClaims restartPolicy terminationGracePeriodSeconds`),
  affinity: Object.fromEntries(['nodeAffinity', 'podAffinity', 'podAntiAffinity']
    .map((kind) => [kind, fields('requiredDuringSchedulingIgnoredDuringExecution')])),
  containers:     container,
  initContainers: container,
  resources:      fields('requests'),
  volumes:        { ...fields('name emptyDir persistentVolumeClaim ephemeral'), hostPath: {}, csi: fields('driver') },
};

const SHAPES: Partial<Record<ListName, Shape>> = {
  events: {
    ...fields('type reason message count source reportingComponent firstTimestamp lastTimestamp eventTime series'),
    metadata:       fields('name namespace creationTimestamp'),
    involvedObject: fields('kind namespace name'),
  },
  nodes:      { metadata, spec: true, status: { ...fields('capacity allocatable'), conditions: fields('type status') } },
  pods:       { metadata, spec: POD_SPEC, status: { phase: true, nominatedNodeName: true, conditions: true } },
  daemonSets: { metadata, spec: { template: { metadata, spec: POD_SPEC } } },

  horizontalPodAutoscalers: { metadata: fields('name namespace'), spec: fields('scaleTargetRef maxReplicas') },
};

const OTHERS: Shape = { metadata, ...fields('apiVersion kind spec status provisioner volumeBindingMode allowedTopologies') };

const bearsOnNode = ({ hostPath, emptyDir, persistentVolumeClaim, ephemeral, csi }: NonNullable<PodSpec['volumes']>[number]): boolean =>
  !!(hostPath ?? emptyDir ?? persistentVolumeClaim ?? ephemeral ?? csi);

/** Replicas share their equal parts, which is most of each. */
function podSharer(): (pod: Pod) => Pod {
  const shared = new Map<string, unknown>();
  const share = <T, >(value: T): T => cached(shared, JSON.stringify(value), () => value) as T;

  return ({ metadata: { labels, annotations: notes, ownerReferences, ...identity }, spec: { nodeName, volumes, ...spec }, status }) => {
    const refusals = status?.conditions?.filter((condition) => condition.type === 'PodScheduled' && condition.status === 'False');

    return {
      metadata: { ...identity, ...share({ labels, annotations: notes, ownerReferences }) },
      spec:     { ...share({ ...spec, volumes: volumes?.filter(bearsOnNode) }), nodeName },
      status:   share({ ...status, conditions: refusals }),
    };
  };
}

/** For the items of one listing. */
export function slimmerOf<T extends KubeObject>(list: ListName): (item: T) => T {
  const shape = SHAPES[list] ?? OTHERS;
  const share = list === 'pods' ? podSharer() as unknown as (item: T) => T : null;

  return (item) => (share ? share(pick(item, shape)) : pick(item, shape));
}
