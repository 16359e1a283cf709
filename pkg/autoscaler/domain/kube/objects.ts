// Kubernetes' own objects, as the API returns them: always with a name.
import type * as Apps from 'kubernetes-types/apps/v1';
import type * as Autoscaling from 'kubernetes-types/autoscaling/v1';
import type * as Core from 'kubernetes-types/core/v1';
import type * as Meta from 'kubernetes-types/meta/v1';
import type * as Policy from 'kubernetes-types/policy/v1';
import type * as Storage from 'kubernetes-types/storage/v1';

export type Strings = Record<string, string>;

export interface ObjectRef {
  kind: string;
  name: string;
  namespace?: string;
}

export interface KubeObject {
  apiVersion?: string;
  kind?: string;
  metadata: Meta.ObjectMeta & { name: string };
  /** Not a Kubernetes field: `rancher` adds whether this user may change the object. */
  writable?: boolean;
}

type Served<T> = Omit<T, keyof KubeObject> & KubeObject;

/** Cluster API's older conditions have a `severity`. */
export type Condition = Pick<Meta.Condition, 'type' | 'status'> & Partial<Meta.Condition> & { severity?: string };
export type LabelSelector = Meta.LabelSelector;
export type Requirement = Core.NodeSelectorRequirement;
export type Taint = Core.Taint;

export type ConfigMap = Served<Core.ConfigMap>;
export type KubeEvent = Served<Core.Event> & { involvedObject: ObjectRef };
export type KubeNode = Served<Core.Node>;
export type Volume = Served<Core.PersistentVolume>;
export type Claim = Served<Core.PersistentVolumeClaim>;
export type StorageClass = Served<Storage.StorageClass>;
export type CsiNode = Served<Storage.CSINode>;
export type DisruptionBudget = Served<Policy.PodDisruptionBudget>;
export type Deployment = Served<Apps.Deployment>;
export type StatefulSet = Served<Apps.StatefulSet>;
export type DaemonSet = Served<Apps.DaemonSet>;
export type PodAutoscaler = Served<Autoscaling.HorizontalPodAutoscaler>;
export type Service = Served<Core.Service>;

/** Requests for the pod as a whole date from Kubernetes 1.32, which the library's types do not cover yet. */
export type PodSpec = Partial<Core.PodSpec> & { resources?: Core.ResourceRequirements };
export type Pod = Served<Omit<Core.Pod, 'spec'>> & { spec: PodSpec };

export const refOf = (kind: string, { metadata: { name, namespace } }: KubeObject): ObjectRef => ({ kind, name, namespace });

export const controllerOf = ({ metadata }: KubeObject) => metadata.ownerReferences?.find((owner) => owner.controller);

export const findCondition = <T extends { type: string }>(conditions: T[] | undefined, type: string): T | undefined =>
  conditions?.find((condition) => condition.type === type);

/** Epoch ms of an RFC 3339 time. */
export const timeOf = (timestamp: string | null | undefined): number | null => Date.parse(timestamp ?? '') || null;

/** 0 where it is not known. */
export const createdAt = ({ metadata }: KubeObject): number => timeOf(metadata.creationTimestamp) ?? 0;

/** By namespace and name, so that nothing depends on the order in which a list arrived. */
export function inOrder<T extends KubeObject>(objects: T[] = []): T[] {
  const compare = (a = '', b = '') => Number(a > b) - Number(a < b);

  return objects.toSorted(({ metadata: a }, { metadata: b }) => compare(a.namespace, b.namespace) || compare(a.name, b.name));
}
