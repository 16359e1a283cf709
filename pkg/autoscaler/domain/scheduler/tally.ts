// Running counts by topology domain, so that a filter looks up what it would otherwise count for each node.
import { addCount } from '../collections';
import type { ObjectRef } from '../kube/objects';
import type { Place } from './nodeInfo';

/** The values that a label has among some nodes: their zones, say. */
export class Domains {
  readonly topologyKey: string;
  readonly includes: (node: Place) => boolean;
  private readonly nodeCounts = new Map<string, number>();

  constructor(topologyKey: string, isEligible: (node: Place) => boolean) {
    this.topologyKey = topologyKey;
    this.includes = (node) => topologyKey in node.labels && isEligible(node);
  }

  get size(): number {
    return this.nodeCounts.size;
  }

  count(node: Place, change: number): void {
    if (this.includes(node)) {
      addCount(this.nodeCounts, node.labels[this.topologyKey], change);
    }
  }
}

/** How many of certain pods each domain has. */
export class Tally {
  readonly id: number;
  readonly domains: Domains;
  /** Only domains that have some. */
  readonly counts = new Map<string, number>();
  /** The workload of some of the pods that it counts. */
  example?: ObjectRef;
  /** The lowest of `counts`, until one of them changes. */
  private lowest?: number;

  constructor(id: number, domains: Domains) {
    this.id = id;
    this.domains = domains;
  }

  beside(node: Place): number {
    return this.counts.get(node.labels[this.domains.topologyKey]) ?? 0;
  }

  /** The count of the emptiest domain. */
  get fewest(): number {
    if (this.counts.size < this.domains.size) {
      return 0;
    }
    this.lowest ??= Math.min(...this.counts.values());

    return this.lowest;
  }

  count(node: Place, change: number): void {
    if (this.domains.includes(node)) {
      addCount(this.counts, node.labels[this.domains.topologyKey], change);
      this.lowest = undefined;
    }
  }
}
