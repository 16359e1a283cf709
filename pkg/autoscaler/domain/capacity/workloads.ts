// Workloads are known by their pods, which have what admission has added to a template: sidecars, defaults, a priority.
import { cached, groupBy, maxBy, partition, present } from '../collections';
import { asCreated, copiesOf, type NewPods } from '../kube/newPods';
import { type Claim, createdAt, inOrder, type ObjectRef, type Pod, type PodSpec } from '../kube/objects';
import { goesWithNode, homeOf, isFinished, refKey, workloadOf } from '../kube/pods';
import type { Snapshot } from '../model/snapshot';

const SCALABLE = ['Deployment', 'StatefulSet', 'Job', 'ReplicaSet', 'ReplicationController'];

export interface Workload {
  ref: ObjectRef;
  /** Those that run or wait. */
  pods: Pod[];
}

export interface Rescale {
  /** Its pods that keep their node. */
  kept: Pod[];
  arriving: NewPods;
  /** Some new volumes are made before their pods are placed, in a zone that cannot be foreseen. */
  hasEagerVolumes: boolean;
}

type PodVolume = NonNullable<PodSpec['volumes']>[number];

const known = new WeakMap<Snapshot, Map<string, Workload>>();

/** By `refKey`. */
export function workloadsIn(snapshot: Snapshot): Map<string, Workload> {
  return cached(known, snapshot, () => {
    const counted = snapshot.pods?.filter((pod) => !isFinished(pod) && !pod.metadata.deletionTimestamp && !goesWithNode(pod)) ?? [];
    const byWorkload = groupBy(counted, (pod) => refKey(workloadOf(pod)));

    return new Map([...byWorkload].map(([key, pods]) => [key, { ref: workloadOf(pods[0]), pods: inOrder(pods) }]));
  });
}

export const isScalable = ({ ref }: Workload): boolean => SCALABLE.includes(ref.kind);

export const newestPodOf = ({ pods }: Workload): Pod => maxBy(pods, createdAt) ?? pods[0];

/** The volumes that each replica has for itself. */
function ownVolumesOf(sample: Pod, { persistentVolumeClaims = [], storageClasses = [] }: Snapshot) {
  const { name: sampleName, namespace } = sample.metadata;
  const inNamespace = sample.spec.volumes ? persistentVolumeClaims.filter(({ metadata }) => metadata.namespace === namespace) : [];
  const claims = new Map<string, Claim>(inNamespace.map((claim) => [claim.metadata.name, claim]));
  const claimNameOf = ({ name, ephemeral }: PodVolume, pod: string) => (ephemeral ? `${ pod }-${ name }` : `${ name }-${ pod }`);
  const isOwn = (volume: PodVolume) => !!volume.ephemeral || volume.persistentVolumeClaim?.claimName === claimNameOf(volume, sampleName);
  const classOf = (volume: PodVolume) => claims.get(claimNameOf(volume, sampleName))?.spec?.storageClassName;
  const eagerClasses = storageClasses.filter(({ volumeBindingMode }) => volumeBindingMode !== 'WaitForFirstConsumer');
  const isEager = (volume: PodVolume) => eagerClasses.some(({ metadata }) => metadata.name === classOf(volume));
  const own = sample.spec.volumes?.filter(isOwn) ?? [];

  function copy(volume: PodVolume, pod: string): PodVolume | null {
    const claimName = claimNameOf(volume, pod);
    const volumeClaimTemplate = { spec: { storageClassName: classOf(volume) } };

    if (claims.has(claimName)) {
      return { name: volume.name, persistentVolumeClaim: { claimName } };
    }

    return isEager(volume) ? null : { name: volume.name, ephemeral: { volumeClaimTemplate } };
  }

  return {
    hasEager:   own.some(isEager),
    /** A StatefulSet's claims outlive its pods. */
    existFor:   (pod: string) => own.some((volume) => claims.has(claimNameOf(volume, pod))),
    volumesFor: (pod: string) => sample.spec.volumes?.map((volume) => (isOwn(volume) ? copy(volume, pod) : volume)).filter(present),
  };
}

/** A StatefulSet may begin at any ordinal, and its first pods may be missing just now. Their claims tell. */
function firstOrdinal({ ref, pods }: Workload, hasClaims: (pod: string) => boolean): number {
  let first = Math.min(...pods.map(({ metadata }) => Number(/\d+$/.exec(metadata.name)?.[0] ?? 0)));

  while (hasClaims(`${ ref.name }-${ first - 1 }`)) {
    first--;
  }

  return first;
}

/** A StatefulSet keeps its lowest ordinals, and any other workload its oldest pods. Returns the names of the others too. */
function replicasAt(workload: Workload, placed: Pod[], replicas: number, hasClaims: (pod: string) => boolean) {
  const { ref } = workload;
  const numbered = (prefix: string, first: number) => Array.from({ length: replicas }, (_, index) => `${ prefix }-${ first + index }`);

  if (ref.kind !== 'StatefulSet') {
    const kept = placed.sort((a, b) => createdAt(a) - createdAt(b)).slice(0, replicas);

    return { kept, missing: numbered(`${ ref.name }-new`, 0).slice(kept.length) };
  }
  const wanted = numbered(ref.name, firstOrdinal(workload, hasClaims));
  const byName = new Map(placed.map((pod) => [pod.metadata.name, pod]));

  return { kept: wanted.flatMap((name) => byName.get(name) ?? []), missing: wanted.filter((name) => !byName.has(name)) };
}

/** New replicas are copies of the newest pod. Those that wait now, or are on `lostNodes`, count as new. */
export function rescale(workload: Workload, replicas: number, snapshot: Snapshot, lostNodes: Set<string>): Rescale {
  const sample = newestPodOf(workload);
  const { metadata, spec } = asCreated(sample);
  const { hasEager, existFor, volumesFor } = ownVolumesOf(sample, snapshot);
  const placed = workload.pods.filter((pod) => homeOf(pod) && !lostNodes.has(homeOf(pod) ?? ''));
  const { kept, missing } = replicasAt(workload, placed, replicas, existFor);
  const [returning, fresh] = partition(missing, existFor);
  const named = (name: string): Pod => ({ metadata: { ...metadata, name }, spec: { ...spec, volumes: volumesFor(name) } });
  const alike = fresh.slice(0, 1).map(named).flatMap((pod) => copiesOf(pod, fresh.length));

  return { kept, arriving: [...returning.map(named), ...alike], hasEagerVolumes: hasEager && fresh.length > 0 };
}
