import { cached, present, uniqueBy } from '../collections';
import { HOSTNAME } from '../kube/selector';
import type { Check } from './filters/filter';
import { hasBasicRoom } from './filters/nodeResources';
import type { NodeInfo } from './nodeInfo';
import type { PreFilter } from './preFilter';

/** The nodes that suit pods with the same fixed checks, among the first `checked` of all. */
interface Suitable {
  nodes: NodeInfo[];
  checked: number;
  /** Where the next search begins. As upstream, searches go round, so that pods do not pile up on the first nodes. */
  next: number;
  /** By topology key, one of them in each domain. */
  samples?: Map<string, NodeInfo[]>;
}

/** Finds, among some nodes, those that take a pod. */
export class FeasibleNodes {
  readonly all: NodeInfo[] = [];
  private readonly byHost = new Map<string, NodeInfo[]>();
  private readonly byFixedKey = new Map<string, Suitable>();

  constructor(nodes: NodeInfo[]) {
    nodes.forEach((node) => this.add(node));
  }

  add(node: NodeInfo): void {
    this.all.push(node);
    cached(this.byHost, node.labels[HOSTNAME], () => []).push(node);
  }

  /** Some may be full, or have been removed. */
  suitableFor(state: PreFilter): NodeInfo[] {
    return this.suitable(state).nodes;
  }

  /** One of these rules between pods refuses every zone, say, that has a suitable node. No node then needs to be tried. */
  isShutOut(state: PreFilter, checks: Check[]): boolean {
    const suitable = this.suitable(state);
    const samples = suitable.samples ??= new Map<string, NodeInfo[]>();
    const samplesBy = (key: string) => cached(samples, key, () => uniqueBy(suitable.nodes, ({ labels }) => labels[key]));

    return checks.some(({ counts, admits }) => {
      const key = counts?.domains.topologyKey ?? HOSTNAME;

      return key !== HOSTNAME && !samplesBy(key).some(admits);
    });
  }

  /** At most `limit` of them. */
  find(state: PreFilter, limit: number, isClosed?: (node: NodeInfo) => boolean): NodeInfo[] {
    const suitable = this.suitable(state);
    const { nodes } = suitable;
    const { requests } = state.podClass;
    const found: NodeInfo[] = [];
    let { next } = suitable;

    for (let tried = 0; tried < nodes.length && found.length < limit; tried++) {
      const node = nodes[next];

      next = next + 1 < nodes.length ? next + 1 : 0;
      if (hasBasicRoom(requests, node) && node.isPresent && state.hasPlaceOn(node) && !isClosed?.(node)) {
        found.push(node);
      }
    }
    suitable.next = next;

    return found;
  }

  private suitable(state: PreFilter): Suitable {
    const hosts = state.fixed.find((check) => check.hosts)?.hosts?.() ?? state.varying.map((check) => check.hosts?.()).find(present);

    if (hosts) {
      return { nodes: hosts.flatMap((host) => this.byHost.get(host) ?? []).filter((node) => state.suits(node)), checked: 0, next: 0 };
    }
    const suitable = cached(this.byFixedKey, state.fixedKey, (): Suitable => ({ nodes: [], checked: 0, next: 0 }));

    while (suitable.checked < this.all.length) {
      const node = this.all[suitable.checked++];

      if (state.suits(node)) {
        suitable.nodes.push(node);
        suitable.samples = undefined;
      }
    }

    return suitable;
  }
}
