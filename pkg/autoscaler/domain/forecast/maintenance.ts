// The loop, moved on by hand while a pool's machines are taken out of service.
import { minBy } from '../collections';
import { controllerOf, type Pod, type Taint } from '../kube/objects';
import { isMirror, isReplaced, type Resources } from '../kube/pods';
import { HOSTNAME, ZONE } from '../kube/selector';
import type { LivePool } from '../model/livePool';
import { emptyNode, type NodeInfo } from '../scheduler/nodeInfo';
import type { PodInfo } from '../scheduler/podClass';
import { begin, newRun } from './begin';
import { MOST_NODES } from './loop';
import type { Run } from './run';
import { scaleUpIn } from './scaleUp/scaleUp';
import { type Template, templatesOf, withSize } from './scaleUp/templateNode';
import { addUpcomingNodes } from './scaleUp/upcomingNodes';
import { setupOf } from './scenario';
import type { Simulation } from './simulation';

const CORDON: Taint = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
const OUTDATED: Taint = { key: 'node.cluster.x-k8s.io/outdated-revision', effect: 'PreferNoSchedule' };

/** The autoscaler's own annotation for daemons means nothing to a drain. */
const isLeftByDrain = (pod: Pod): boolean => isMirror(pod) || controllerOf(pod)?.kind === 'DaemonSet' || !!pod.metadata.deletionTimestamp;

/** A node that takes no pod, and still runs those that it has. */
export interface Cordoned {
  pods(): PodInfo[];
  /** With `returns`, its controller makes it again. */
  evict(pod: PodInfo, returns?: boolean): void;
  delete(): void;
  uncordon(): void;
}

export class Maintenance {
  private readonly run: Run;
  private readonly pool: LivePool;
  private readonly templates: Template[];
  private readonly scaleUp: () => boolean;

  constructor(run: Run, pool: LivePool, templates: Template[]) {
    this.run = run;
    this.pool = pool;
    this.templates = templates;
    this.scaleUp = scaleUpIn(run);
  }

  get waiting(): PodInfo[] {
    return this.run.scheduler.waiting;
  }

  get preempted(): PodInfo[] {
    return this.run.scheduler.victims;
  }

  /** By the autoscaler, in any pool. */
  get nodesAdded(): number {
    return this.run.nodes().filter(([, { origin }]) => origin === 'will-grow').length;
  }

  /** Until the scheduler and the autoscaler can do no more for the pods that wait. */
  settle(): void {
    do {
      this.run.scheduler.schedule();
    } while (!this.run.setup.isHalted && this.run.total.nodes <= MOST_NODES && this.scaleUp());
  }

  /** Cluster API has the scheduler avoid the machines that it is about to replace. */
  markOutdated(node: NodeInfo): void {
    this.run.setup.cluster.setSoftTaints(node, [...node.taints, OUTDATED]);
  }

  addSuccessorOf({ labels }: NodeInfo): void {
    const template = this.templates.find((one) => one.labels[ZONE] === labels[ZONE]) ?? this.templates[0];

    this.run.addNode(template, { group: this.run.setup.groups.get(this.pool.id), node: null, origin: 'coming' });
  }

  /** The scheduler remembers which nodes suit a pod, so a tainted twin takes the node's place. */
  cordon(node: NodeInfo): Cordoned {
    const { setup: { cluster }, scheduler } = this.run;
    const twin = emptyNode({ ...node, taints: [...node.taints, CORDON] }, node.allocatable);

    function swap(from: NodeInfo, to: NodeInfo): void {
      const pods = [...from.pods];

      cluster.removeNode(from);
      cluster.addNode(to);
      pods.forEach((pod) => cluster.place(pod, to));
    }

    swap(node, twin);

    return {
      pods: () => twin.pods.filter(({ pod }) => !isLeftByDrain(pod)),
      evict(pod, returns = isReplaced(pod.pod)) {
        cluster.evict(pod, twin);
        scheduler.enqueue(returns ? [pod] : []);
      },
      delete: () => {
        swap(twin, node);
        this.run.removeNode(node);
      },
      uncordon() {
        swap(twin, node);
        scheduler.nodeReturned(node);
      },
    };
  }
}

/** A new machine has no taint that was put on one node later, and no label that names that node. */
function asNewMachine(template: Template, templates: Template[]): Template {
  const { name, labels } = template;
  const common = Object.entries(labels).filter(([, value]) => value !== name && value !== labels[HOSTNAME]);
  const plainest = minBy(templates, ({ taints }) => taints.length) ?? template;

  return template.isDeclared ? template : { ...template, taints: plainest.taints, labels: Object.fromEntries(common) };
}

/** `size` is that of the pool's new machines. Afterwards the cluster is as it was. */
export function underMaintenance<Answer>(
  simulation: Simulation,
  pool: LivePool,
  size: Resources,
  work: (maintenance: Maintenance) => Answer,
): Answer {
  const setup = setupOf(simulation, {});
  const group = setup.groups.get(pool.id);
  const copies = templatesOf(pool, group?.members ?? [], simulation);
  const templates = copies.map((template) => withSize(asNewMachine(template, copies), size));
  const revert = simulation.cluster.fork();

  if (group && pool.autoscaled) {
    group.templates = templates;
  }
  try {
    const run = newRun(setup, 0);

    begin(run);
    addUpcomingNodes(run);

    return work(new Maintenance(run, pool, templates));
  } finally {
    revert();
  }
}
