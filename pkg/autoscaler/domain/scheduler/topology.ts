// Running counts by topology domain, so that a filter looks up what it would otherwise count for each node.
import { addCount } from '../collections';
import type { Pod } from '../kube/objects';
import type { Place } from './place';

/** The values that a label has among some nodes: their zones, say. */
export class Domains {
  readonly topologyKey: string;
  private readonly isEligible: (node: Place) => boolean;
  private readonly nodeCounts = new Map<string, number>();

  constructor(topologyKey: string, isEligible: (node: Place) => boolean) {
    this.topologyKey = topologyKey;
    this.isEligible = isEligible;
  }

  get size(): number {
    return this.nodeCounts.size;
  }

  /** Undefined for a node that is in none of them. */
  of(node: Place): string | undefined {
    return this.isEligible(node) ? node.labels[this.topologyKey] : undefined;
  }

  count(node: Place, change: number): void {
    const domain = this.of(node);

    if (domain !== undefined) {
      addCount(this.nodeCounts, domain, change);
    }
  }
}

/** How many of certain pods each domain has. */
export class TopologyCounts {
  readonly domains: Domains;
  /** Only domains that have some. */
  readonly counts = new Map<string, number>();
  /** One of the pods that it counts, and the lowest priority among them. */
  example?: Pod;
  lowestPriority = Infinity;
  /** Rises with each change that lasts. */
  version = 0;
  /** The lowest of `counts`, until one of them changes. */
  private lowest?: number;

  constructor(domains: Domains) {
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
    if (this.lowest === undefined) {
      this.lowest = Infinity;
      for (const count of this.counts.values()) {
        this.lowest = Math.min(this.lowest, count);
      }
    }

    return this.lowest;
  }

  count(node: Place, change: number): void {
    const domain = this.domains.of(node);

    if (domain !== undefined) {
      addCount(this.counts, domain, change);
      this.lowest = undefined;
    }
  }
}
