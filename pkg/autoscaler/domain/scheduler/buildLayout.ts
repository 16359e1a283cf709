import { uniqueBy } from '../collections';
import type { Pod, Taint } from '../kube/objects';
import { homeOf } from '../kube/pods';
import { keepsPodsOff } from '../kube/taints';
import { formatTaints } from '../model/settings';
import type { Lists } from '../model/snapshot';
import { mapInSteps, type Steps } from '../steps';
import { Layout } from './layout';
import type { NodeInfo, Resident } from './nodeInfo';
import { classifier } from './podClass';
import { type StorageLists, storageOf } from './storage';
import { tieTogether } from './ties';

export type RuleLists = StorageLists & Pick<Lists, 'namespaces'>;

export interface Built {
  layout: Layout;
  /** The pods that have no node. */
  unplaced: Map<Pod, Resident>;
  /** Makes more pods ready to be placed. Each must have the labels and rules of a pod that it was built with, or no rules. */
  admit(pods: Pod[]): Steps<Map<Pod, Resident>>;
}

/**
 * `pods` are all that the simulation will place, or their like; those that name one of `nodes` start on it.
 * `laterTaints` are those of nodes that it may add.
 */
export function* buildLayout(nodes: NodeInfo[], pods: Pod[], lists: RuleLists, laterTaints: Taint[] = []): Steps<Built> {
  const classOf = classifier(storageOf(lists));
  const residents = yield* mapInSteps(pods, (pod): Resident => ({ pod, podClass: classOf(pod), count: 1 }));
  const classes = [...new Set(residents.map(({ podClass }) => podClass))];
  const allTaints = [...nodes.flatMap((node) => node.taints), ...laterTaints].filter(keepsPodsOff);
  const knownTaints = uniqueBy(allTaints, (taint) => formatTaints([taint]));
  const { domains, tieLate } = yield* tieTogether(classes, lists.namespaces, knownTaints);
  const tied = new WeakSet(classes);
  const layout = new Layout(domains, knownTaints);
  const byName = new Map<string | undefined, NodeInfo>(nodes.map((node) => [node.name, node]));
  const unplaced = new Map<Pod, Resident>();

  function* admit(more: Pod[]): Steps<Map<Pod, Resident>> {
    return new Map(yield* mapInSteps(more, (pod) => {
      const podClass = classOf(pod);

      if (!tied.has(podClass)) {
        tied.add(podClass);
        tieLate(podClass);
      }

      return [pod, { pod, podClass, count: 1 }] as const;
    }));
  }

  yield* mapInSteps(nodes, (node) => layout.addNode(node));
  yield* mapInSteps(residents, (resident) => {
    const node = byName.get(homeOf(resident.pod));

    if (node) {
      layout.place(resident, node);
    } else {
      unplaced.set(resident.pod, resident);
    }
  });

  return { layout, unplaced, admit };
}
