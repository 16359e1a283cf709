import { addTo, type Resources, toResources } from '../../kube/pods';
import { GIBIBYTE } from '../../kube/quantity';
import { roomFor } from '../../scheduler/filters/resources';
import type { Situation } from '../simulation';

/** `--cores-total` and `--memory-total` are written `min:max`. */
const maximumIn = (range: string): number => Number(range.split(':')[1] || Infinity);

/** What `--max-nodes-total`, `--cores-total` and `--memory-total` leave. They count the nodes of no pool too. */
export class ClusterLimits {
  private readonly left: Resources;

  constructor({ snapshot, behaviour: { flags } }: Situation) {
    this.left = {
      nodes:  flags['max-nodes-total'] || Infinity,
      cpu:    maximumIn(flags['cores-total']) * 1000,
      memory: maximumIn(flags['memory-total']) * GIBIBYTE,
    };
    snapshot.nodes?.forEach(({ status }) => this.take(toResources(status?.capacity ?? status?.allocatable)));
  }

  take({ cpu = 0, memory = 0 }: Resources): void {
    addTo(this.left, { nodes: 1, cpu, memory }, -1);
  }

  /** How many more nodes of this size are allowed. */
  headroom({ cpu = 0, memory = 0 }: Resources): number {
    return roomFor({ nodes: 1, cpu, memory }, { free: this.left });
  }
}
