import { cached } from '../collections';
import type { NodeInfo } from './nodeInfo';

interface Source {
  at(index: number): NodeInfo | undefined;
}

/**
 * The nodes that pass a check and all before it, found as they are asked for. Pods with equal checks share their sieves,
 * so a node that is ruled out is not tried again for each of them.
 */
export class Sieve {
  /** The last node that was ruled out here. */
  refused?: NodeInfo;
  private readonly source: Source;
  private readonly passes: (node: NodeInfo) => boolean;
  private readonly passed: NodeInfo[] = [];
  private drawn = 0;
  private finer?: Map<string, Sieve>;
  /** Those of `passed` that were offered, and have not been ruled out since. */
  private open?: Set<NodeInfo>;
  private offered = 0;

  constructor(source: Source, passes: (node: NodeInfo) => boolean) {
    this.source = source;
    this.passes = passes;
  }

  refine(key: string, passes: (node: NodeInfo) => boolean): Sieve {
    this.finer ??= new Map();

    return cached(this.finer, key, () => new Sieve(this, passes));
  }

  at(index: number): NodeInfo | undefined {
    while (index >= this.passed.length) {
      const node = this.source.at(this.drawn);

      if (!node) {
        return undefined;
      }
      this.drawn++;
      if (this.passes(node)) {
        this.passed.push(node);
      } else {
        this.refused = node;
      }
    }

    return this.passed[index];
  }

  find(suits: (node: NodeInfo) => boolean): NodeInfo | undefined {
    this.open ??= new Set();
    for (const node of this.open) {
      if (suits(node)) {
        return node;
      }
    }
    for (let node = this.at(this.offered); node; node = this.at(this.offered)) {
      this.offered++;
      this.open.add(node);
      if (suits(node)) {
        return node;
      }
    }

    return undefined;
  }

  /** For a node that has filled up since it passed. */
  ruleOut(node: NodeInfo): void {
    this.open?.delete(node);
    this.refused = node;
  }
}
