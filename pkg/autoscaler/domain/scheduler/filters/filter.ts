import { type ObjectRef, refOf } from '../../kube/objects';
import { Layout } from '../layout';
import type { NodeInfo } from '../nodeInfo';
import type { PodClass } from '../podClass';
import type { Refusal } from '../refusal';
import { Tally } from '../tally';

/** One condition that a pod sets, ready to be tried on many nodes. It follows the layout as that changes. */
export interface Check {
  admits(node: NodeInfo): boolean;
  /** For a node that it does not admit. */
  explain(node: NodeInfo): Refusal[];
  /**
   * Only for a check that looks at nothing but the node and its pods, so that a refusal stands while pods are merely added.
   * Checks with equal keys give equal answers.
   */
  key?(): string;
  /** The only hosts that it may admit, where those are few. */
  hosts?(): string[] | undefined;
}

export type Filter = (podClass: PodClass, layout: Layout) => Check[];

/** A pod on the node that a tally counts, to name in a refusal. */
export function countedOn({ residents }: NodeInfo, tally: Tally): ObjectRef | undefined {
  const resident = residents.find(({ podClass }) => podClass.ties.countedIn.includes(tally));

  return resident && refOf('Pod', resident.pod);
}

/** A rule between pods refuses a node that is in none of its domains. */
export function topologyRefusal(node: NodeInfo, topologyKey: string, refusal: Refusal): Refusal[] {
  return [topologyKey in node.labels ? refusal : { code: 'topology-label', values: { topologyKey } }];
}
