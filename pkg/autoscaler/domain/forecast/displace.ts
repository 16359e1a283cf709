// Pods that lose their node.
import { groupBy, partition } from '../collections';
import { controllerOf, type KubeNode, type Pod } from '../kube/objects';
import { goesWithNode, homeOf, isFinished, refKey, workloadOf } from '../kube/pods';
import { asCreated, type NewPods } from './newPods';

export interface Displacement {
  /** All other pods. */
  staying: Pod[];
  /** Those that their controllers make again, by workload. */
  arriving: NewPods[];
  /** Those that have no controller, and are gone for good. */
  lost: Pod[];
}

export function displace(pods: Pod[], nodes: KubeNode[]): Displacement {
  const names = new Set<string | undefined>(nodes.map(({ metadata }) => metadata.name));
  const [leaving, staying] = partition(pods, (pod) => names.has(homeOf(pod)));
  const needed = leaving.filter((pod) => !goesWithNode(pod) && !isFinished(pod) && !pod.metadata.deletionTimestamp);
  const [replaced, lost] = partition(needed, (pod) => !!controllerOf(pod));
  const byWorkload = groupBy(replaced, (pod) => refKey(workloadOf(pod)));

  return { staying, lost, arriving: [...byWorkload.values()].map((own) => own.map(asCreated)) };
}
