import { groupBy, present } from '../../collections';
import { kubectl } from '../../kube/commandLine';
import type { DisruptionBudget, Pod } from '../../kube/objects';
import { isHealthy, refKey, workloadOf } from '../../kube/pods';
import { visibleManager } from '../../scaling/gitOps';
import { evictionRisk, hostPathRisk, scratchVolumesOf } from './evictionRisk';
import type { LookUps } from './lookUps';
import type { Remedy } from './remedy';

interface Step {
  field: 'minAvailable' | 'maxUnavailable';
  from: number | string;
  to: number | string;
  /** How many pods stay running. Kubernetes rounds a percentage up, in either field. */
  remaining: number;
}

/** In the budget's own field and unit: with both fields set, its next deploy would be refused. Null where it lets a pod go already. */
function leastStep({ spec }: DisruptionBudget, pods: number): Step | null {
  const { minAvailable, maxUnavailable } = spec ?? {};
  const share = (percent: number) => Math.ceil(percent * pods / 100);

  if (typeof minAvailable === 'number' && minAvailable >= pods) {
    return { field: 'minAvailable', from: minAvailable, to: pods - 1, remaining: pods - 1 };
  }
  if (typeof minAvailable === 'string' && share(parseFloat(minAvailable)) >= pods) {
    const percent = Math.floor(100 * (pods - 1) / pods);

    return { field: 'minAvailable', from: minAvailable, to: `${ percent }%`, remaining: share(percent) };
  }
  if (maxUnavailable === 0) {
    return { field: 'maxUnavailable', from: 0, to: 1, remaining: pods - 1 };
  }

  return maxUnavailable === '0%' ? { field: 'maxUnavailable', from: '0%', to: '1%', remaining: pods - share(1) } : null;
}

/** A patch takes the field from whoever applies it server-side, and their next apply then fails with a conflict. */
const managerOf = (budget: DisruptionBudget): string | undefined =>
  visibleManager(budget) ?? budget.metadata.managedFields?.find(({ operation }) => operation === 'Apply')?.manager;

/** It fails if the budget has changed by the time that it is run. */
function patchCommand({ metadata }: DisruptionBudget, { field, from, to }: Step, cluster: string): string {
  const path = `/spec/${ field }`;
  const patch = [{ op: 'test', path, value: from }, { op: 'replace', path, value: to }];

  return kubectl(cluster, '-n', metadata.namespace ?? '', 'patch', `pdb/${ metadata.name }`, '--type=json', '-p', JSON.stringify(patch));
}

/** Kubernetes then allows no disruption, whatever the limit. A finished Job's pod with the same labels is enough. */
const failsToCount = ({ status }: DisruptionBudget): boolean =>
  !status?.expectedPods || !!status.conditions?.some(({ reason }) => reason === 'SyncFailed');

/** Why the budget has to stay as it is. */
function objectionTo(budget: DisruptionBudget, pods: Pod[], lookUps: LookUps): Remedy | null {
  const { metadata: { name }, spec, status } = budget;
  const byWorkload = [...groupBy(pods, (pod) => refKey(workloadOf(pod))).values()];
  const risk = byWorkload.map((own) => evictionRisk(workloadOf(own[0]), own, lookUps)).find(present) ?? hostPathRisk(pods);
  // The budget's own count includes pods that have failed, and replicas that have no pod.
  const wanted = Math.max(status?.expectedPods ?? 0, pods.length);
  const healthy = Math.min(status?.currentHealthy ?? 0, pods.filter(isHealthy).length);
  // Only a StatefulSet's own number of replicas is read.
  const mayLackReplicas = pods.some((pod) => workloadOf(pod).kind !== 'StatefulSet');

  if (risk) {
    return risk;
  }
  if (failsToCount(budget)) {
    return { code: 'uncounted', values: { name } };
  }
  if (healthy < wanted) {
    return { code: 'unhealthy', values: { name, healthy, wanted } };
  }
  if (mayLackReplicas && Number(spec?.minAvailable) > wanted) {
    return { code: 'too-few', values: { name, healthy, wanted: Number(spec?.minAvailable) } };
  }

  return wanted < 2 ? { code: 'primary', values: { name: pods.at(0)?.metadata.name ?? name } } : null;
}

export function budgetRemedy(budget: DisruptionBudget, lookUps: LookUps, cluster: string): Remedy {
  const { metadata: { name }, spec } = budget;
  const pods = lookUps.podsUnder(budget);
  const objection = objectionTo(budget, pods, lookUps);
  const step = leastStep(budget, pods.length);
  const hasLimit = (spec?.minAvailable ?? spec?.maxUnavailable) !== undefined;

  if (objection) {
    return objection;
  }
  if (!step) {
    return hasLimit ? { code: 'uncounted', values: { name } } : { code: 'unread', values: { what: 'budget', name } };
  }
  const change = { code: 'loosen-budget', values: { ...step, pods: pods.length, volumes: scratchVolumesOf(pods) || 'none' } } as const;
  const manager = managerOf(budget);

  return manager
    ? { ...change, source: { manager, change: { spec: { [step.field]: step.to } } } }
    : { ...change, command: patchCommand(budget, step, cluster) };
}
