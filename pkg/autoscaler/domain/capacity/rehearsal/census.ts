// Which pods are away just now, and so what each budget allows and which workloads are down.
import { addCount } from '../../collections';
import type { Simulation } from '../../forecast';
import { disruptionsAllowed } from '../../kube/budgets';
import type { DisruptionBudget, Pod } from '../../kube/objects';
import { isHealthy, isUnschedulable, refKey, workloadOf } from '../../kube/pods';
import { wholeNumber } from '../../model/wholeNumber';
import { workloadsIn } from '../workloads';

/** A pod that is not ready now is not expected to be ready elsewhere. */
const servesOncePlaced = (pod: Pod): boolean => isHealthy(pod) || isUnschedulable(pod);

/** Below zero where fewer pods are healthy than the budget wants. */
function slackOf(budget: DisruptionBudget): number {
  const { currentHealthy, desiredHealthy = wholeNumber(budget.spec?.minAvailable) } = budget.status ?? {};
  const isCounted = currentHealthy !== undefined && desiredHealthy !== null;
  const missing = isCounted ? Math.max(desiredHealthy - currentHealthy, 0) : 0;

  return disruptionsAllowed(budget) || -missing;
}

export class Census {
  private readonly simulation: Simulation;
  /** They will not come back. */
  private readonly gone: Pod[];
  /** By budget, and by the key of a workload. */
  private away = new Map<DisruptionBudget | string, number>();
  private readonly awayAtFirst: Census['away'];

  /** Of the pods without a node, only those in `waiting` may yet get one. */
  constructor(simulation: Simulation, waiting: Pod[]) {
    const queued = new Set(waiting);

    this.simulation = simulation;
    this.gone = simulation.unschedulable.map(({ pod }) => pod).filter((pod) => !queued.has(pod));
    this.recount(waiting.filter(isUnschedulable));
    this.awayAtFirst = new Map(this.away);
  }

  recount(waiting: Pod[]): void {
    this.away = new Map();
    [...waiting, ...this.gone].forEach((pod) => this.count(pod));
  }

  /** Until the next recount, or for good. */
  stop(pod: Pod, isForGood = false): void {
    this.count(pod);
    if (isForGood) {
      this.gone.push(pod);
    }
  }

  slack(budget: DisruptionBudget): number {
    return slackOf(budget) + (this.awayAtFirst.get(budget) ?? 0) - (this.away.get(budget) ?? 0);
  }

  /** Of the pod's workload. */
  running(pod: Pod): number {
    const key = refKey(workloadOf(pod));
    const pods = workloadsIn(this.simulation.snapshot).get(key)?.pods ?? [];

    return pods.filter(servesOncePlaced).length - (this.away.get(key) ?? 0);
  }

  private count(pod: Pod): void {
    if (servesOncePlaced(pod)) {
      [refKey(workloadOf(pod)), ...this.simulation.budgetsOf(pod)].forEach((key) => addCount(this.away, key, 1));
    }
  }
}
