// Takes machines out of service, as many at a time as the cluster would, and keeps account of the pods.
import { addCount, partition, present } from '../../collections';
import { type Blocker, type Cordoned, heldBy, type Maintenance, type Simulation } from '../../forecast';
import { disruptionsAllowed } from '../../kube/budgets';
import type { DisruptionBudget, Pod } from '../../kube/objects';
import { isHealthy, isReplaced, refKey, workloadOf } from '../../kube/pods';
import type { NodeInfo } from '../../scheduler/nodeInfo';
import type { PodInfo } from '../../scheduler/podClass';
import { distinctDoubts, type Doubt } from '../../scheduler/refusal';
import { operatorBehind } from '../advice/causes';
import { type LookUps, lookUpsIn } from '../advice/lookUps';
import { type Operator, operatorOf } from '../advice/operators';
import { Census } from './census';
import { isPrimary, isSkipped, movesPrimaries, objectionTo, refusalOf } from './eviction';
import { type Casualty, lossOf } from './losses';
import type { Procedure } from './procedure';

export interface Step {
  node: string;
  outcome: 'done' | 'hangs' | 'not-reached' | 'unknown';
  /** Beside `done`: what held the drain up until its timeout. */
  blockers: Blocker[];
  /** It may or may not free the node. */
  operator?: Operator;
  doubts: Doubt[];
}

/** A machine that is out of service. */
interface Turn {
  node: NodeInfo;
  cordoned: Cordoned;
  hasSuccessor: boolean;
  /** Its deletion hangs already, on something that no eviction will end. */
  isStuck: boolean;
  /** A pod went under a budget that may not have recovered. */
  isDoubted?: boolean;
  step: Step;
}

export class Drill {
  /** Each was the last of its workload to run. */
  readonly lastToStop: Pod[] = [];
  readonly casualties: Casualty[] = [];
  private readonly simulation: Simulation;
  private readonly maintenance: Maintenance;
  private readonly procedure: Procedure;
  private readonly census: Census;
  private readonly lookUps: LookUps;
  /** By workload, the budget of a primary whose role has moved to another pod. */
  private readonly switchedOver = new Map<string, Blocker>();
  /** By budget, its pods that have moved, and of which it is not known where they can run. */
  private readonly doubted = new Map<DisruptionBudget, number>();
  private victimsSeen: number;

  constructor(simulation: Simulation, maintenance: Maintenance, procedure: Procedure) {
    this.simulation = simulation;
    this.maintenance = maintenance;
    this.procedure = procedure;
    this.census = new Census(simulation, maintenance.waiting.map(({ pod }) => pod));
    this.lookUps = lookUpsIn(simulation.snapshot);
    // What happens without any maintenance is not its harm.
    maintenance.settle();
    this.victimsSeen = maintenance.preempted.length;
    this.settle();
  }

  /** A machine that hangs keeps its place among those that are out at once. */
  goThrough(nodes: NodeInfo[]): Step[] {
    const steps = nodes.map(({ name }): Step => ({ node: name, outcome: 'not-reached', blockers: [], doubts: [] }));
    let open: Turn[] = [];
    let begun = 0;
    let finished: Turn[];

    do {
      for (; begun < nodes.length && open.length < this.procedure.atOnce; begun++) {
        open.push(this.begin(nodes[begun], steps[begun], open));
      }
      this.settle();
      [finished, open] = partition(open, this.drain(open));
      finished.forEach((turn) => this.finish(turn));
    } while (finished.length);
    open.forEach(({ step }) => (step.outcome = 'hangs'));

    return steps;
  }

  private begin(node: NodeInfo, step: Step, open: Turn[]): Turn {
    const hasSuccessor = open.filter((turn) => turn.hasSuccessor).length < this.procedure.surge;

    if (hasSuccessor) {
      this.maintenance.addSuccessorOf(node);
    }
    const cordoned = this.maintenance.cordon(node);
    const hangsOnPod = () => this.procedure.drains && this.podsToEvict(cordoned).some(({ pod }) => this.blockerOf(pod));
    const isStuck = this.simulation.nodes.get(node.name)?.readiness === 'hanging' && !hangsOnPod();

    step.blockers = isStuck ? [{ code: 'deletion-hangs' }] : [];

    return { node, step, hasSuccessor, isStuck, cordoned };
  }

  private podsToEvict(cordoned: Cordoned): PodInfo[] {
    return cordoned.pods().filter(({ pod }) => !isSkipped(pod, this.procedure));
  }

  private settle(): void {
    const { maintenance } = this;

    maintenance.settle();
    maintenance.preempted.slice(this.victimsSeen).forEach((victim) => this.noteEnd(victim, false));
    this.victimsSeen = maintenance.preempted.length;
    this.census.recount(maintenance.waiting.map(({ pod }) => pod));
  }

  /** Goes on until a machine is empty, or no pod can go. Returns a test for the machines that are then done with. */
  private drain(turns: Turn[]): (turn: Turn) => boolean {
    const isEmptied = ({ step }: Turn) => !step.blockers.length;
    const evictFromAll = (isStalled: boolean) => turns.filter((turn) => !turn.isStuck && this.evictWhatMayGo(turn, isStalled)).length > 0;
    const mayEnd = ({ step, isStuck }: Turn) =>
      !isStuck && (this.procedure.givesUp || !step.blockers.some((one) => this.holdsForEver(one)));

    // A refused eviction is tried again, by when the pods that went before may be running elsewhere.
    while (this.procedure.drains && (evictFromAll(false) || (!turns.some(isEmptied) && evictFromAll(true)))) {
      this.settle();
    }

    return turns.some(isEmptied) ? isEmptied : mayEnd;
  }

  /** Returns whether any pod went. An operator is counted on only once nothing else helps. */
  private evictWhatMayGo(turn: Turn, isStalled: boolean): boolean {
    const { cordoned, step } = turn;
    const pods = this.podsToEvict(cordoned);

    step.blockers = pods.flatMap(({ pod }) => [objectionTo(pod, this.procedure)].filter(present).map((one) => heldBy(pod, one)));
    if (step.blockers.length) {
      return false;
    }
    for (const info of pods) {
      const blocker = this.blockerOf(info.pod);

      if (!blocker || (isStalled && this.isLetGo(info.pod, blocker, step))) {
        turn.isDoubted ||= this.simulation.budgetsOf(info.pod).some((budget) => this.mayBeUsedUp(budget));
        this.remove(info, turn);
      } else {
        step.blockers.push(blocker);
      }
    }

    return step.blockers.length < pods.length;
  }

  private mayBeUsedUp(budget: DisruptionBudget): boolean {
    return (this.doubted.get(budget) ?? 0) >= Math.max(disruptionsAllowed(budget), 1);
  }

  private blockerOf(pod: Pod): Blocker | null {
    const { simulation, census, procedure } = this;
    const ofPrimary = this.switchedOver.get(refKey(workloadOf(pod)));
    const isNewPrimary = ofPrimary && isHealthy(pod) && census.running(pod) === 1;
    const refusal = isNewPrimary ? ofPrimary : refusalOf(pod, simulation.budgetsOf(pod), census, procedure);

    return refusal ? heldBy(pod, refusal) : null;
  }

  /** By its operator. One of which that cannot be told is taken to, and is named. */
  private isLetGo(pod: Pod, blocker: Blocker, step: Step): boolean {
    const operator = blocker.budget && operatorBehind(blocker, this.lookUps);
    const budget = blocker.budget && this.lookUps.budget(blocker.budget);

    // No operator opens a budget that is used up because the pods that went before have found no node.
    if (!operator || (budget && disruptionsAllowed(budget) > 0)) {
      return false;
    }
    if (!movesPrimaries(operator)) {
      step.operator = operator;

      return true;
    }
    const switchesOver = isPrimary(pod) && this.census.running(pod) > 1;

    if (switchesOver) {
      this.switchedOver.set(refKey(workloadOf(pod)), { code: blocker.code, budget: blocker.budget });
    }

    return switchesOver;
  }

  /** A budget that we used up might recover, if the pods that went before do better than we can tell. */
  private holdsForEver({ code, budget: ref }: Blocker): boolean {
    const budget = ref && this.lookUps.budget(ref);
    const mayRecover = !!budget && disruptionsAllowed(budget) > 0 && this.doubted.has(budget);

    return code !== 'until-complete' && !mayRecover;
  }

  private finish(turn: Turn): void {
    const { node, cordoned, hasSuccessor, step } = turn;
    const isOpenEnded = !!step.operator || step.blockers.length > 0 || turn.isDoubted;

    step.outcome = isOpenEnded && !this.procedure.givesUp ? 'unknown' : 'done';
    if (this.procedure.inPlace) {
      cordoned.pods().forEach(({ pod }) => this.stop(pod, false));
      cordoned.uncordon();
    } else {
      cordoned.pods().forEach((pod) => this.remove(pod, turn));
      cordoned.delete();
    }
    if (!this.procedure.inPlace && !hasSuccessor) {
      this.maintenance.addSuccessorOf(node);
    }
  }

  private remove(info: PodInfo, { cordoned, step }: Turn): void {
    // Longhorn makes one for each node, as a DaemonSet would.
    if (info.podClass.goesWithNode || operatorOf(info.pod, [])?.code === 'longhorn') {
      return cordoned.evict(info, false);
    }
    cordoned.evict(info);
    this.noteEnd(info, !this.procedure.inPlace);
    step.doubts = distinctDoubts([...step.doubts, ...info.podClass.doubts]);
    if (info.podClass.doubts.length) {
      this.simulation.budgetsOf(info.pod).forEach((budget) => addCount(this.doubted, budget, 1));
    }
  }

  private noteEnd(info: PodInfo, losesMachine: boolean): void {
    const what = lossOf(info, losesMachine);

    this.stop(info.pod, !isReplaced(info.pod));
    if (what) {
      this.casualties.push({ what, workload: workloadOf(info.pod) });
    }
  }

  private stop(pod: Pod, isForGood: boolean): void {
    this.census.stop(pod, isForGood);
    if (isHealthy(pod) && this.census.running(pod) < 1) {
      this.lastToStop.push(pod);
    }
  }
}
