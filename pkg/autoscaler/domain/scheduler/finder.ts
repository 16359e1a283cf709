import { cached, groupBy, present } from '../collections';
import { HOSTNAME, ZONE } from '../kube/selector';
import { checksOf, fits, refusalsOf } from './checks';
import type { Check } from './filters/filter';
import { Layout } from './layout';
import type { NodeInfo } from './nodeInfo';
import type { PodClass } from './podClass';
import type { Refusal } from './refusal';
import { Sieve } from './sieve';

export type Search = { node: NodeInfo } | { node?: undefined; refusals(): Refusal[] };

const SPOKESMEN = 20;

/** Zone by zone in turn, as the scheduler lists them, so that a search for one zone ends soon. */
export function alternatingZones(nodes: NodeInfo[]): NodeInfo[] {
  const zones = [...groupBy(nodes, ({ labels }) => labels[ZONE]).values()];
  const turns = zones.flatMap((zone) => zone.map((node, turn) => ({ node, turn })));

  return turns.sort((a, b) => a.turn - b.turn).map(({ node }) => node);
}

/** Finds one of some nodes that takes a pod. Outside an attempt, those nodes may gain pods but not lose any. */
export class Finder {
  private readonly layout: Layout;
  private readonly nodes: NodeInfo[] = [];
  private readonly byHost = new Map<string, NodeInfo[]>();
  private readonly closed = new Set<NodeInfo>();
  private readonly all = new Sieve(this.nodes, () => true);
  /** Most pods fit where the last one did, which spares the search. */
  private lastFound?: NodeInfo;

  constructor(layout: Layout, nodes: NodeInfo[]) {
    this.layout = layout;
    nodes.forEach((node) => this.add(node));
  }

  add(node: NodeInfo): void {
    this.nodes.push(node);
    cached(this.byHost, node.labels[HOSTNAME], () => []).push(node);
  }

  close(node: NodeInfo): void {
    this.closed.add(node);
  }

  find(podClass: PodClass, except?: NodeInfo): Search {
    const node = this.lastFound;

    if (node && node !== except && !this.closed.has(node) && fits(podClass, node, this.layout)) {
      return { node };
    }
    const search = this.search(podClass, except);

    this.lastFound = search.node ?? node;

    return search;
  }

  private search(podClass: PodClass, except?: NodeInfo): Search {
    const checks = checksOf(podClass, this.layout);
    const hosts = checks.map((check) => check.hosts?.()).find(present);
    const sieves = hosts ? [] : this.sievesFor(checks);
    const lastSieve = sieves.at(-1);
    let nearestMiss: NodeInfo | undefined;
    let mostPassed = -1;

    const suits = (node: NodeInfo): boolean => {
      const isClosed = this.closed.has(node);

      if (isClosed) {
        lastSieve?.ruleOut(node);
      }
      if (isClosed || node === except) {
        return false;
      }
      const passed = checks.findIndex((check) => !check.admits(node));

      if (passed > mostPassed) {
        [nearestMiss, mostPassed] = [node, passed];
      }
      if (checks[passed]?.key && !this.layout.isTouched(node)) {
        lastSieve?.ruleOut(node);
      }

      return passed < 0;
    };

    /** Of the node that passed the most checks. Nodes that were never tried have one that speaks for them. */
    const refusals = (): Refusal[] => {
      const spokesmen = hosts ? this.nodes.slice(0, SPOKESMEN) : sieves.map(({ refused }) => refused).filter(present);

      spokesmen.forEach(suits);

      return nearestMiss ? refusalsOf(podClass, nearestMiss, this.layout) : [];
    };

    const node = hosts ? hosts.flatMap((host) => this.byHost.get(host) ?? []).find(suits) : lastSieve?.find(suits);

    return node ? { node } : { refusals };
  }

  private sievesFor(checks: Check[]): Sieve[] {
    const sieves = [this.all];

    for (const check of checks) {
      // What an attempt has done to a node will be undone, so that is no reason to rule it out.
      const passes = (node: NodeInfo) => this.layout.isTouched(node) || check.admits(node);

      if (check.key) {
        sieves.push(sieves[sieves.length - 1].refine(check.key(), passes));
      }
    }

    return sieves;
  }
}
