// Takes machines out of service, a batch at a time, and keeps account of the pods.
import { present } from '../../collections';
import { type Blocker, type Cordoned, heldBy, type Maintenance, type Simulation } from '../../forecast';
import type { Pod } from '../../kube/objects';
import { isHealthy, isReplaced, workloadOf } from '../../kube/pods';
import type { NodeInfo } from '../../scheduler/nodeInfo';
import type { PodInfo } from '../../scheduler/podClass';
import { distinctDoubts, type Doubt } from '../../scheduler/refusal';
import { operatorBehind } from '../advice/causes';
import { type LookUps, lookUpsIn } from '../advice/lookUps';
import { type Operator, operatorOf } from '../advice/operators';
import { Census } from './census';
import { isFreedBy, isSkipped, objectionTo, refusalOf } from './eviction';
import { type Loss, lossOf } from './losses';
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

interface Turn {
  node: NodeInfo;
  cordoned: Cordoned;
  step: Step;
}

export class Drill {
  /** Each was the last of its workload to run. */
  readonly lastToStop: Pod[] = [];
  readonly stopped = new Set<Pod>();
  readonly losses: Loss[] = [];
  private readonly simulation: Simulation;
  private readonly maintenance: Maintenance;
  private readonly procedure: Procedure;
  private readonly census: Census;
  private readonly lookUps: LookUps;

  constructor(simulation: Simulation, maintenance: Maintenance, procedure: Procedure) {
    this.simulation = simulation;
    this.maintenance = maintenance;
    this.procedure = procedure;
    this.census = new Census(simulation, simulation.unschedulable.map(({ pod }) => pod));
    this.lookUps = lookUpsIn(simulation.snapshot);
    this.settle();
  }

  goThrough(nodes: NodeInfo[]): Step[] {
    const { inPlace, drains, surge } = this.procedure;

    nodes.slice(0, surge).forEach((node) => this.maintenance.addSuccessorOf(node));
    const turns = nodes.map((node): Turn =>
      ({ node, cordoned: this.maintenance.cordon(node), step: { node: node.name, outcome: 'done', blockers: [], doubts: [] } }));

    this.settle();
    if (drains) {
      this.drain(turns);
    }
    turns.forEach(({ step }) => (step.outcome = this.outcomeOf(step)));
    turns.forEach((turn, index) => {
      if (turn.step.outcome !== 'hangs') {
        this[inPlace ? 'restart' : 'replace'](turn, index < surge);
      }
    });
    this.settle();

    return turns.map(({ step }) => step);
  }

  private settle(): void {
    this.maintenance.settle();
    this.census.recount(this.maintenance.waiting.map(({ pod }) => pod));
  }

  /** A refused eviction is tried again, by when the pods that went before may be running elsewhere. */
  private drain(turns: Turn[]): void {
    while (turns.map((turn) => this.evictWhatMayGo(turn)).some(present)) {
      this.settle();
    }
  }

  /** Returns whether any pod went. */
  private evictWhatMayGo(turn: Turn): boolean {
    const { cordoned, step } = turn;
    const pods = cordoned.pods().filter(({ pod }) => !isSkipped(pod, this.procedure));

    step.blockers = pods.flatMap(({ pod }) => [objectionTo(pod, this.procedure)].filter(present).map((one) => heldBy(pod, one)));
    if (step.blockers.length) {
      return false;
    }
    for (const info of pods) {
      const blocker = this.blockerOf(info.pod, step);

      if (blocker) {
        step.blockers.push(blocker);
      } else {
        this.remove(info, turn);
      }
    }

    return step.blockers.length < pods.length;
  }

  private blockerOf(pod: Pod, step: Step): Blocker | null {
    const refusal = refusalOf(pod, this.simulation.budgetsOf(pod), this.census, this.procedure);
    const blocker = refusal ? heldBy(pod, refusal) : null;
    const operator = blocker?.budget && operatorBehind(blocker, this.lookUps);
    const isFreed = operator ? isFreedBy(operator, pod, this.census) : false;

    if (operator && isFreed === null) {
      step.operator = operator;
    }

    return isFreed === false ? blocker : null;
  }

  private outcomeOf({ blockers, operator, doubts }: Step): Step['outcome'] {
    const isStuck = blockers.some(({ code }) => code !== 'until-complete');

    if (this.procedure.givesUp || !this.procedure.drains) {
      return 'done';
    }
    if (isStuck && !doubts.length) {
      return 'hangs';
    }

    return operator || blockers.length ? 'unknown' : 'done';
  }

  private stop(pod: Pod, isForGood: boolean): void {
    this.census.stop(pod, isForGood);
    if (isHealthy(pod) && this.census.running(pod) < 1) {
      this.lastToStop.push(pod);
    }
  }

  private remove(info: PodInfo, { cordoned, step }: Turn): void {
    const { pod, podClass } = info;
    const what = lossOf(info, this.procedure);

    // Longhorn makes one for each node, as a DaemonSet would.
    if (operatorOf(pod, [])?.code === 'longhorn') {
      return cordoned.evict(info, false);
    }
    cordoned.evict(info);
    this.stop(pod, !isReplaced(pod));
    this.stopped.add(pod);
    this.losses.push(...what ? [{ what, workload: workloadOf(pod) }] : []);
    step.doubts = distinctDoubts([...step.doubts, ...podClass.doubts]);
  }

  private restart({ cordoned }: Turn): void {
    cordoned.pods().forEach(({ pod }) => this.stop(pod, false));
    cordoned.uncordon();
  }

  private replace(turn: Turn, hasSuccessor: boolean): void {
    turn.cordoned.pods().forEach((pod) => this.remove(pod, turn));
    turn.cordoned.delete();
    if (!hasSuccessor) {
      this.maintenance.addSuccessorOf(turn.node);
    }
  }
}
