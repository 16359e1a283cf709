// Whether a pod keeps its node, by the autoscaler's drainability rules.
import type { Behaviour } from '../../autoscaler/behaviour';
import { groupBy, present } from '../../collections';
import { HOUR, parseDuration, SECOND } from '../../kube/duration';
import { controllerOf, type DisruptionBudget, type Pod, refOf, timeOf } from '../../kube/objects';
import { AUTOSCALER_ANNOTATION } from '../../kube/pods';
import { selects } from '../../kube/selector';
import type { Blocker } from './blocker';

const REPLICATING = ['ReplicaSet', 'ReplicationController', 'Job', 'StatefulSet'];
const annotation = (pod: Pod, name: string) => pod.metadata.annotations?.[AUTOSCALER_ANNOTATION + name];

export function isLongTerminating({ metadata, spec }: Pod, now: number): boolean {
  return (
    !!metadata.deletionTimestamp &&
    (timeOf(metadata.deletionTimestamp) ?? now) + ((spec.terminationGracePeriodSeconds ?? 30) + 30) * SECOND < now
  );
}

function localVolumes(pod: Pod, byVolume: boolean): string[] {
  const safe = byVolume ? annotation(pod, 'safe-to-evict-local-volumes')?.split(',') : [];

  return (pod.spec.volumes ?? [])
    .filter(({ name, hostPath, emptyDir }) => (hostPath || (emptyDir && emptyDir.medium !== 'Memory')) && !safe?.includes(name))
    .map(({ name }) => name);
}

/** Finds a pod's budgets through one label of each, since trying all budgets on all pods is quadratic. */
function budgetFinder(budgets: DisruptionBudget[] | undefined): (pod: Pod) => DisruptionBudget[] {
  const oneLabel = ({ spec }: DisruptionBudget) => Object.entries(spec?.selector?.matchLabels ?? {}).at(-1)?.join('=') ?? '';
  const index = groupBy(budgets ?? [], (budget) => `${ budget.metadata.namespace }/${ oneLabel(budget) }`);

  return ({ metadata: { namespace, labels = {} } }) =>
    (index.size ? ['', ...Object.keys(labels).map((key) => `${ key }=${ labels[key] }`)] : [])
      .flatMap((label) => index.get(`${ namespace }/${ label }`) ?? [])
      .filter(({ spec }) => selects(spec?.selector, labels));
}

/** The autoscaler stops at a pod's first fault. All are listed here, since mending one would only show the next. */
export function podRules(behaviour: Behaviour, budgets: DisruptionBudget[] | undefined, now: number): (pod: Pod) => Blocker[] {
  const budgetsOf = budgetFinder(budgets);
  const { flags, waitsForCompletion, marksVolumesSafe: byVolume } = behaviour;
  const systemPodPatience = behaviour.evictsOldSystemPods ? parseDuration(flags['blocking-system-pod-distruption-timeout']) ?? HOUR : Infinity;
  const keepsSystemPods = flags['skip-nodes-with-system-pods'];
  const keepsLocalStorage = flags['skip-nodes-with-local-storage'];
  const keepsCustomControllers = flags['skip-nodes-with-custom-controller-pods'];

  return (pod) => {
    const safeToEvict = annotation(pod, 'safe-to-evict');

    if (safeToEvict === 'true') {
      return [];
    }
    if (safeToEvict === 'on-completion' && waitsForCompletion) {
      return [{ code: 'until-complete' }];
    }

    const controller = controllerOf(pod);
    const notReplicated = (!controller || (keepsCustomControllers && !REPLICATING.includes(controller.kind))) && {
      code: 'not-replicated' as const,
    };
    const matching = budgetsOf(pod);
    const isBareSystemPod = keepsSystemPods && pod.metadata.namespace === 'kube-system' && !!budgets && !matching.length;

    if (isBareSystemPod && now - (timeOf(pod.metadata.creationTimestamp) ?? now) > systemPodPatience) {
      return [notReplicated].filter(present);
    }
    const volumes = keepsLocalStorage ? localVolumes(pod, byVolume) : [];
    const blockers: (Blocker | false)[] = [
      notReplicated,
      isBareSystemPod && { code: 'system-pod' },
      safeToEvict === 'false' && { code: 'not-safe-to-evict' },
      volumes.length > 0 && { code: 'local-storage', values: { volumes: volumes.join(','), byVolume: String(byVolume) } },
      ...matching
        .filter(({ status }) => (status?.disruptionsAllowed ?? 0) < 1)
        .map((budget): Blocker => ({ code: 'disruption-budget', budget: refOf('PodDisruptionBudget', budget) })),
    ];

    return blockers.filter(present);
  };
}
