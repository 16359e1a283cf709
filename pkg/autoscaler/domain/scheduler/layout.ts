import type { Taint } from '../kube/objects';
import { addTo } from '../kube/pods';
import type { NodeInfo, Resident } from './nodeInfo';
import { Domains } from './tally';

/** Which pod is on which node, as a simulation changes it. */
export class Layout {
  /** Each taint that some node has or may get. */
  readonly taints: Taint[];
  private readonly domains: Domains[];
  /** How to take back each change since the first `mark`. */
  private journal: (() => void)[] | null = null;
  private isAttempting = false;
  private readonly touched = new Set<NodeInfo>();

  constructor(domains: Domains[], taints: Taint[]) {
    this.domains = domains;
    this.taints = taints;
  }

  /** Returns the way back to the layout as it is now. */
  mark(): () => void {
    const journal = this.journal ??= [];
    const { length } = journal;

    return () => journal.splice(length).reverse().forEach((undo) => undo());
  }

  /** Makes changes, and takes them back unless `change` returns true. */
  attempt(change: () => boolean): boolean {
    const rewind = this.mark();

    this.isAttempting = true;
    const isKept = change();

    this.isAttempting = false;
    this.touched.clear();
    if (!isKept) {
      rewind();
    }

    return isKept;
  }

  /** The answer to a question that takes changes to ask. */
  whatIf<Answer>(ask: () => Answer): Answer {
    let answer: Answer | undefined;

    this.attempt(() => {
      answer = ask();

      return false;
    });

    return answer as Answer;
  }

  /** The running attempt has changed the node's pods. */
  isTouched(node: NodeInfo): boolean {
    return this.touched.has(node);
  }

  /** The node has no pods yet. */
  addNode(node: NodeInfo): void {
    this.countNode(node, 1);
    this.journal?.push(() => this.countNode(node, -1));
  }

  removeNode(node: NodeInfo): void {
    this.evict(node, () => true);
    this.countNode(node, -1);
    this.journal?.push(() => this.countNode(node, 1));
  }

  place(resident: Resident, node: NodeInfo): void {
    node.residents.push(resident);
    this.account(resident, node, 1);
    this.journal?.push(() => {
      node.residents.pop();
      this.account(resident, node, -1);
    });
  }

  evict(node: NodeInfo, leaves: (resident: Resident) => boolean): void {
    const before = node.residents;
    const leaving = before.filter(leaves);

    node.residents = before.filter((resident) => !leaves(resident));
    leaving.forEach((resident) => this.account(resident, node, -1));
    this.journal?.push(() => {
      node.residents = before;
      leaving.forEach((resident) => this.account(resident, node, 1));
    });
  }

  private countNode(node: NodeInfo, sign: 1 | -1): void {
    this.domains.forEach((domains) => domains.count(node, sign));
  }

  private account({ podClass, count }: Resident, node: NodeInfo, sign: 1 | -1): void {
    addTo(node.free, podClass.requests, -sign * count);
    for (const tally of podClass.ties.countedIn) {
      tally.count(node, sign * count);
    }
    if (this.isAttempting) {
      this.touched.add(node);
    }
  }
}
