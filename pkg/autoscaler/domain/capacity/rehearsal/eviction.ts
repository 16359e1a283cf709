// What keeps a drain from evicting a pod. The autoscaler's annotations mean nothing to it.
import type { Blocker } from '../../forecast';
import { controllerOf, type DisruptionBudget, type Pod, refOf } from '../../kube/objects';
import { isHealthy } from '../../kube/pods';
import type { Operator } from '../advice/operators';
import type { Census } from './census';
import type { Procedure } from './procedure';

const drainRuleOf = ({ metadata }: Pod, { inPlace }: Procedure) => !inPlace && metadata.labels?.['cluster.x-k8s.io/drain'];

export const isSkipped = (pod: Pod, procedure: Procedure): boolean => drainRuleOf(pod, procedure) === 'skip';

/** kubectl's drain evicts nothing from a node with such a pod. */
export function objectionTo(pod: Pod, { evictsBarePods, evictsScratchData }: Procedure): Blocker | false {
  const scratch = pod.spec.volumes?.filter(({ emptyDir }) => emptyDir).map(({ name }) => name) ?? [];

  if (!evictsBarePods && !controllerOf(pod)) {
    return { code: 'not-replicated', values: { controller: 'none' } };
  }

  return !evictsScratchData && scratch.length > 0 && { code: 'local-storage', values: { volumes: scratch.join() } };
}

/** The rules of the eviction API. */
export function refusalOf(pod: Pod, budgets: DisruptionBudget[], census: Census, procedure: Procedure): Blocker | false {
  const [budget, another] = budgets;

  if (drainRuleOf(pod, procedure) === 'wait-completed') {
    return { code: 'until-complete' };
  }
  if (!budget || !procedure.heedsBudgets || (pod.spec.nodeName && pod.status?.phase === 'Pending')) {
    return false;
  }
  if (another) {
    return { code: 'two-budgets', values: { budgets: budgets.map(({ metadata }) => metadata.name).join(', ') } };
  }
  const slack = census.slack(budget);
  const isUnready = !!pod.spec.nodeName && !isHealthy(pod);
  const mayGoUnready = budget.spec?.unhealthyPodEvictionPolicy === 'AlwaysAllow' || (slack >= 0 && budget.status?.desiredHealthy !== 0);

  return slack < 1 && !(isUnready && mayGoUnready) && { code: 'disruption-budget', budget: refOf('PodDisruptionBudget', budget) };
}

const ROLE_LABELS = ['cnpg.io/instanceRole', 'spilo-role'];

/** Off a cordoned node, if there is a replica. */
export const movesPrimaries = ({ code }: Operator): boolean => code === 'cloudnativepg' || code === 'zalando';

export const isPrimary = ({ metadata: { labels = {} } }: Pod): boolean =>
  ROLE_LABELS.some((label) => ['primary', 'master'].includes(labels[label]));
