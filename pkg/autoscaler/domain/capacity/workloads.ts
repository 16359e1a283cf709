// Workloads are known by their pods, which have what admission has added to a template: sidecars, defaults, a priority.
import { groupBy, maxBy, present } from '../collections';
import { asCreated, type NewPods } from '../forecast/newPods';
import { type ObjectRef, type Pod, type PodSpec, timeOf } from '../kube/objects';
import { goesWithNode, homeOf, isFinished, refKey, workloadOf } from '../kube/pods';
import type { Snapshot } from '../model/snapshot';
import { mapInSteps, type Steps } from '../steps';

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

/** By `refKey`. */
export function* workloadsIn(pods: Pod[]): Steps<Map<string, Workload>> {
  const alive = pods.filter((pod) => !isFinished(pod) && !pod.metadata.deletionTimestamp && !goesWithNode(pod));
  const keyed = yield* mapInSteps(alive, (pod) => ({ pod, key: refKey(workloadOf(pod)) }));
  const byKey = [...groupBy(keyed, ({ key }) => key)];

  return new Map(byKey.map(([key, members]) => [key, { ref: workloadOf(members[0].pod), pods: members.map(({ pod }) => pod) }]));
}

export const isScalable = ({ ref }: Workload): boolean => SCALABLE.includes(ref.kind);

const bornAt = ({ metadata }: Pod): number => timeOf(metadata.creationTimestamp) ?? 0;

const ordinalOf = ({ metadata }: Pod): number => Number(/\d+$/.exec(metadata.name)?.[0] ?? 0);

/** Gives a new replica the volumes that each replica has for itself. */
function volumeCopier(sample: Pod, { persistentVolumeClaims = [], storageClasses = [] }: Snapshot) {
  const { name: sampleName, namespace } = sample.metadata;
  const inNamespace = persistentVolumeClaims.filter(({ metadata }) => metadata.namespace === namespace);
  const claims = new Map(inNamespace.map((claim) => [claim.metadata.name, claim]));
  const claimNameOf = ({ name, ephemeral }: PodVolume, pod: string) => (ephemeral ? `${ pod }-${ name }` : `${ name }-${ pod }`);
  const isOwn = (volume: PodVolume) => !!volume.ephemeral || volume.persistentVolumeClaim?.claimName === claimNameOf(volume, sampleName);
  const classOf = (volume: PodVolume) => claims.get(claimNameOf(volume, sampleName))?.spec?.storageClassName;
  const eagerClasses = storageClasses.filter(({ volumeBindingMode }) => volumeBindingMode !== 'WaitForFirstConsumer');
  const isEager = (volume: PodVolume) => eagerClasses.some(({ metadata }) => metadata.name === classOf(volume));
  const own = sample.spec.volumes?.filter(isOwn) ?? [];

  function copy(volume: PodVolume, pod: string): PodVolume | null {
    const claimName = claimNameOf(volume, pod);

    // A StatefulSet that was larger once has left its claims behind.
    if (claims.has(claimName)) {
      return { name: volume.name, persistentVolumeClaim: { claimName } };
    }

    return isEager(volume)
      ? null
      : { name: volume.name, ephemeral: { volumeClaimTemplate: { spec: { storageClassName: classOf(volume) } } } };
  }

  return {
    hasOwn:     own.length > 0,
    hasEager:   own.some(isEager),
    volumesFor: (pod: string) => sample.spec.volumes?.map((volume) => (isOwn(volume) ? copy(volume, pod) : volume)).filter(present),
  };
}

/** A StatefulSet keeps its lowest ordinals, and any other workload its oldest pods. Returns the names of the others too. */
function replicasAt({ ref, pods }: Workload, replicas: number): { kept: Pod[]; missing: string[] } {
  const placed = pods.filter(homeOf);
  const names = (first: number, infix: string) =>
    Array.from({ length: replicas }, (_, index) => `${ ref.name }${ infix }${ first + index }`);

  if (ref.kind !== 'StatefulSet') {
    const kept = placed.sort((a, b) => bornAt(a) - bornAt(b)).slice(0, replicas);

    return { kept, missing: names(0, '-new-').slice(kept.length) };
  }
  const wanted = new Set(names(Math.min(...pods.map(ordinalOf)), '-'));
  const kept = placed.filter(({ metadata }) => wanted.delete(metadata.name));

  return { kept, missing: [...wanted] };
}

/** New replicas are copies of the newest pod. Those that wait now count as new. */
export function rescale(workload: Workload, replicas: number, snapshot: Snapshot): Rescale {
  const sample = maxBy(workload.pods, bornAt) ?? workload.pods[0];
  const { metadata, spec } = asCreated(sample);
  const { kept, missing } = replicasAt(workload, replicas);
  const { hasOwn, hasEager, volumesFor } = volumeCopier(sample, snapshot);
  const named = (name: string): Pod => ({ metadata: { ...metadata, name }, spec: { ...spec, volumes: volumesFor(name) } });
  const arriving = hasOwn ? { pods: missing.map(named), copies: 1 } : { pods: missing.slice(0, 1).map(named), copies: missing.length };

  return { kept, arriving, hasEagerVolumes: hasEager && missing.length > 0 };
}
