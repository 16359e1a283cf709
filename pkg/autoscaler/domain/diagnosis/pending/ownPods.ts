// For the page of one pod or workload.
import { DECISIONS, isSinceCreationOf } from '../../autoscaler/events/decisions';
import { buildTimeline, type TimelineEvent } from '../../autoscaler/events/timeline';
import { controllerOf, type KubeEvent, type ObjectRef, type Pod, refOf } from '../../kube/objects';
import { isUnschedulable, refKey, workloadOf } from '../../kube/pods';
import type { PendingWorkload } from './explainPending';

/** The unschedulable pods that are the object, or that it owns. */
export function waitingPodsIn(pods: Pod[], { kind, namespace, name }: ObjectRef): Pod[] {
  const isIt = (ref?: { kind: string; name: string }) => ref?.kind === kind && ref.name === name;
  const belongs = (pod: Pod) => [refOf('Pod', pod), controllerOf(pod), workloadOf(pod)].some(isIt);

  return pods.filter((pod) => pod.metadata.namespace === namespace && isUnschedulable(pod) && belongs(pod));
}

export function workloadsWith(pods: Pod[], pending: PendingWorkload[]): PendingWorkload[] {
  const names = new Set(pods.map(({ metadata }) => metadata.name));
  const namespace = pods.at(0)?.metadata.namespace;

  return pending.filter((row) => row.workload.namespace === namespace && row.pods.some((name) => names.has(name)));
}

/** All that someone can learn who may read only the pods' own events. */
export function lastDecisionOn(pods: Pod[], events: KubeEvent[]): TimelineEvent | undefined {
  const byKey = new Map(pods.map((pod) => [refKey(refOf('Pod', pod)), pod]));

  return buildTimeline(events).find((event) => {
    const pod = byKey.get(refKey(event.object));

    return pod && DECISIONS.includes(event.reason) && isSinceCreationOf(pod, event);
  });
}
