import type { Strings, Taint } from '../kube/objects';

/** What the filters see of a node without its pods. */
export interface Place {
  name: string;
  labels: Strings;
  taints: Taint[];
}
