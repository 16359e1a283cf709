// Whether a pod keeps its node, by the autoscaler's drainability rules.
import type { Behaviour } from '../../autoscaler/behaviour';
import { cached, groupBy, present } from '../../collections';
import { disruptionsAllowed } from '../../kube/budgets';
import { HOUR, parseDuration, SECOND } from '../../kube/duration';
import { controllerOf, type DisruptionBudget, type Pod, refOf, timeOf } from '../../kube/objects';
import { AUTOSCALER_ANNOTATION, isFinished } from '../../kube/pods';
import type { Situation } from '../situation';
import { type Blocker, heldBy } from './blocker';

const WITH_REPLICAS = ['ReplicaSet', 'ReplicationController'];
const REPLICATING = [...WITH_REPLICAS, 'Job', 'StatefulSet'];

const annotation = (pod: Pod, name: string) => pod.metadata.annotations?.[AUTOSCALER_ANNOTATION + name];

export function isLongTerminating({ metadata, spec }: Pod, now: number): boolean {
  const patience = ((spec.terminationGracePeriodSeconds ?? 30) + 30) * SECOND;

  return !!metadata.deletionTimestamp && (timeOf(metadata.deletionTimestamp) ?? now) + patience < now;
}

function localVolumes(pod: Pod, byVolume: boolean): string[] {
  const safe = byVolume ? annotation(pod, 'safe-to-evict-local-volumes')?.split(',') : [];

  return (pod.spec.volumes ?? [])
    .filter(({ name, hostPath, emptyDir }) => (hostPath || (emptyDir && emptyDir.medium !== 'Memory')) && !safe?.includes(name))
    .map(({ name }) => name);
}

const exhausted = (budgets: DisruptionBudget[]): Blocker[] => budgets
  .filter((budget) => disruptionsAllowed(budget) < 1)
  .map((budget) => ({ code: 'disruption-budget', budget: refOf('PodDisruptionBudget', budget) }));

/** `--min-replica-count` is about a ReplicaSet's replicas. Those are not read, so its pods are counted. */
function replicaRule({ flags }: Behaviour, pods: Pod[] = []): (pod: Pod) => Blocker | false {
  const min = flags['skip-nodes-with-custom-controller-pods'] ? flags['min-replica-count'] : 0;
  const keyOf = (pod: Pod) => `${ pod.metadata.namespace }/${ controllerOf(pod)?.name }`;
  const replicas = groupBy(min ? pods.filter((pod) => !isFinished(pod) && !pod.metadata.deletionTimestamp) : [], keyOf);

  return (pod) => {
    const isCounted = min > 0 && WITH_REPLICAS.includes(controllerOf(pod)?.kind ?? '');
    const count = isCounted ? replicas.get(keyOf(pod))?.length ?? min : min;

    return count < min && { code: 'min-replica-count', values: { count, min } };
  };
}

export interface PodBlockers {
  blockers: Blocker[];
  /** Budgets that the autoscaler overlooks for a pod that is safe to evict. It marks the node, and then the eviction is refused. */
  overlooked: Blocker[];
}

/** The autoscaler stops at a pod's first fault. All are listed here, since fixing one would only show the next. */
export function podRules({ behaviour, snapshot, now }: Situation, budgetsOf: (pod: Pod) => DisruptionBudget[]): (pod: Pod) => PodBlockers {
  const { flags, waitsForCompletion, evictsOldSystemPods, marksVolumesSafe } = behaviour;
  const systemPodPatience = evictsOldSystemPods ? parseDuration(flags['blocking-system-pod-distruption-timeout']) ?? HOUR : Infinity;
  const known = new WeakMap<Pod, PodBlockers>();
  const hasFewReplicas = replicaRule(behaviour, snapshot.pods);

  function notReplicated(pod: Pod): Blocker | false {
    const controller = controllerOf(pod);
    const isTrusted = controller && (!flags['skip-nodes-with-custom-controller-pods'] || REPLICATING.includes(controller.kind));

    return !isTrusted && { code: 'not-replicated', values: { controller: controller?.kind ?? 'none' } };
  }

  function localStorage(pod: Pod): Blocker | false {
    const volumes = flags['skip-nodes-with-local-storage'] ? localVolumes(pod, marksVolumesSafe) : [];

    return volumes.length > 0 && { code: 'local-storage', values: { volumes: volumes.join(',') } };
  }

  function againstDraining(pod: Pod, budgets: DisruptionBudget[]): (Blocker | false)[] {
    const safeToEvict = annotation(pod, 'safe-to-evict');
    const isSystemPod = flags['skip-nodes-with-system-pods'] && pod.metadata.namespace === 'kube-system';
    const isBareSystemPod = isSystemPod && !!snapshot.podDisruptionBudgets && !budgets.length;

    if (safeToEvict === 'true') {
      return [];
    }
    if (safeToEvict === 'on-completion' && waitsForCompletion) {
      return [{ code: 'until-complete' }];
    }
    if (isBareSystemPod && now - (timeOf(pod.metadata.creationTimestamp) ?? now) > systemPodPatience) {
      return [notReplicated(pod)];
    }

    return [
      notReplicated(pod),
      isBareSystemPod && { code: 'system-pod' },
      safeToEvict === 'false' && { code: 'not-safe-to-evict' },
      localStorage(pod),
      ...exhausted(budgets),
    ];
  }

  function judge(pod: Pod): PodBlockers {
    const budgets = budgetsOf(pod);
    // The autoscaler tries, but the eviction API refuses such a pod.
    const twoBudgets: Blocker | false = budgets.length > 1 && {
      code:   'two-budgets',
      values: { budgets: budgets.map(({ metadata }) => metadata.name).join(', ') },
    };

    const blockers = [hasFewReplicas(pod), ...againstDraining(pod, budgets), twoBudgets].filter(present);
    const overlooked = blockers.length ? [] : exhausted(budgets);

    return { blockers: blockers.map((one) => heldBy(pod, one)), overlooked: overlooked.map((one) => heldBy(pod, one)) };
  }

  return (pod) => cached(known, pod, () => judge(pod));
}
