import type { Pod, Taint } from '../kube/objects';
import { addTo } from '../kube/pods';
import type { Lists } from '../model/snapshot';
import { InterPodState } from './interPodState';
import type { NodeInfo } from './nodeInfo';
import type { PodInfo } from './podClass';
import { type StorageLists, storageOf } from './storage';

export type RuleLists = StorageLists & Pick<Lists, 'namespaces'>;

/** Which pod is on which node, as a simulation changes it. */
export class ClusterSnapshot {
  readonly nodes = new Set<NodeInfo>();
  readonly interPod: InterPodState;
  /** No pod that was ever placed has a lower one. */
  lowestPriority = Infinity;
  /** How to revert each change since the first fork. */
  private journal: (() => void)[] | null = null;
  private trials = 0;

  constructor(lists: RuleLists) {
    this.interPod = new InterPodState(this.nodes, storageOf(lists), lists.namespaces);
  }

  podInfo(pod: Pod): PodInfo {
    return { pod, podClass: this.interPod.pods.classOf(pod) };
  }

  /** Returns `revert`. Not calling it commits the changes, to the fork around this one. */
  fork(): () => void {
    const journal = this.journal ??= [];
    const { length } = journal;

    return () => {
      while (journal.length > length) {
        journal.pop()?.();
      }
    };
  }

  /** The answer to a question that takes changes to ask. None of them lasts. */
  trial<Answer>(ask: () => Answer): Answer {
    const revert = this.fork();

    this.trials++;
    try {
      return ask();
    } finally {
      revert();
      this.trials--;
    }
  }

  /** The node has no pods yet. */
  addNode(node: NodeInfo): void {
    this.setPresence(node, true);
    this.journal?.push(() => this.setPresence(node, false));
  }

  removeNode(node: NodeInfo): void {
    node.pods.toReversed().forEach((pod) => this.evict(pod, node));
    this.setPresence(node, false);
    this.journal?.push(() => this.setPresence(node, true));
  }

  /** Only for taints that no filter looks at. */
  setSoftTaints(node: NodeInfo, taints: Taint[]): void {
    const before = node.taints;

    node.taints = taints;
    this.journal?.push(() => (node.taints = before));
  }

  place(pod: PodInfo, node: NodeInfo): void {
    node.pods.push(pod);
    this.account(pod, node, 1);
    this.lowestPriority = Math.min(this.lowestPriority, pod.podClass.priority);
    this.journal?.push(() => {
      node.pods.pop();
      this.account(pod, node, -1);
    });
  }

  evict(pod: PodInfo, node: NodeInfo): void {
    const index = node.pods.lastIndexOf(pod);

    node.pods.splice(index, 1);
    this.account(pod, node, -1);
    this.journal?.push(() => {
      node.pods.splice(index, 0, pod);
      this.account(pod, node, 1);
    });
  }

  private setPresence(node: NodeInfo, isPresent: boolean): void {
    node.isPresent = isPresent;
    this.nodes[isPresent ? 'add' : 'delete'](node);
    this.interPod.countNode(node, isPresent ? 1 : -1);
  }

  private account({ podClass }: PodInfo, node: NodeInfo, sign: 1 | -1): void {
    const { requests, assumed, placedOn, countedIn } = podClass;

    addTo(node.free, requests, -sign);
    node.assumed.cpu += sign * assumed.cpu;
    node.assumed.memory += sign * assumed.memory;
    if (sign > 0) {
      placedOn.push(node);
    } else {
      placedOn.splice(placedOn.lastIndexOf(node), 1);
    }
    for (const counts of countedIn) {
      counts.count(node, sign);
      counts.version += this.trials ? 0 : 1;
    }
  }
}
