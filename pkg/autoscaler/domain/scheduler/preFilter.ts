import { partition, present, sum } from '../collections';
import type { ClusterSnapshot } from './clusterSnapshot';
import type { Check, Filter } from './filters/filter';
import { interPodAffinity } from './filters/interPodAffinity';
import { nodeAffinity } from './filters/nodeAffinity';
import { nodePorts } from './filters/nodePorts';
import { nodeResources } from './filters/nodeResources';
import { nodeUnschedulable } from './filters/nodeUnschedulable';
import { taintToleration } from './filters/taintToleration';
import { topologySpread } from './filters/topologySpread';
import { volumeBinding } from './filters/volumeBinding';
import { volumeLimits } from './filters/volumeLimits';
import { volumeRestrictions } from './filters/volumeRestrictions';
import type { NodeInfo } from './nodeInfo';
import type { PodClass } from './podClass';
import { affinityOf, antiAffinityOf, FORBIDDEN } from './podTerms';
import { type Doubt, type Refusal, unread } from './refusal';
import type { TopologyCounts } from './topology';

const FILTERS: Filter[] = [
  nodeUnschedulable, taintToleration, nodeAffinity, volumeBinding,
  nodeResources, nodePorts, volumeRestrictions, volumeLimits, topologySpread, interPodAffinity,
];

function allAdmit(checks: Check[], node: NodeInfo): boolean {
  for (const check of checks) {
    if (!check.admits(node)) {
      return false;
    }
  }

  return true;
}

/** All that stands between a pod and a node, and how far the node is from taking it. */
export interface Misfit {
  refusals: Refusal[];
  shortfall: number;
}

/** The PreFilter state of a class of pods: all that a node has to pass. */
export class PreFilter {
  readonly podClass: PodClass;
  /** The checks that never change their answer, and those that depend on where the pods are. */
  readonly fixed: Check[];
  readonly varying: Check[];
  readonly fixedKey: string;
  /** What it counts on other nodes. */
  readonly counts: TopologyCounts[];
  readonly doubts: Doubt[];
  readonly termCount: number;
  readonly needsOnlyRoom: boolean;
  private readonly checks: Check[];
  private knownEquivalence?: string;

  constructor(podClass: PodClass, cluster: ClusterSnapshot) {
    const { interPod } = cluster;
    const { pod, doubts } = podClass;
    const forbidding = interPod.termsAbout(podClass).filter(({ weight }) => weight === FORBIDDEN).map(({ term }) => term);
    const needsNamespaces = [...affinityOf(pod), ...antiAffinityOf(pod), ...forbidding].some((term) => interPod.isUnresolved(term));

    this.podClass = podClass;
    [this.fixed, this.varying] = partition(FILTERS.flatMap((filter) => filter(podClass, cluster)), ({ key }) => !!key);
    this.checks = [...this.fixed, ...this.varying];
    this.fixedKey = this.fixed.map(({ key }) => key).join();
    this.counts = this.varying.map(({ counts }) => counts).filter(present);
    this.doubts = needsNamespaces ? [...doubts, unread('namespaces')] : doubts;
    this.termCount = interPod.termCount;
    this.needsOnlyRoom = this.varying.length === 1 && !this.doubts.length;
  }

  /** Equal for classes that every node treats alike. Thousands of Jobs are often one. */
  get equivalence(): string {
    const { id, pod, priority, requests } = this.podClass;

    this.knownEquivalence ??= this.needsOnlyRoom
      ? JSON.stringify([requests, priority, pod.spec.preemptionPolicy]) + this.fixedKey
      : String(id);

    return this.knownEquivalence;
  }

  /** Changes with its counts. A node that goes can also take the emptiest domain with it. */
  get version(): number {
    return this.counts.reduce((total, { version, fewest }) => total + version + fewest / 2 ** 20, 0);
  }

  /** Whatever runs there. */
  suits(node: NodeInfo): boolean {
    return allAdmit(this.fixed, node);
  }

  /** For a node that suits it. */
  hasPlaceOn(node: NodeInfo): boolean {
    return allAdmit(this.varying, node);
  }

  /** It would take the pod if it had room. */
  fitsButForRoom(node: NodeInfo): boolean {
    return this.varying.every((check) => check.isAboutRoom || check.admits(node)) && this.suits(node);
  }

  fits(node: NodeInfo): boolean {
    return this.hasPlaceOn(node) && this.suits(node);
  }

  misfit(node: NodeInfo): Misfit {
    const failing = this.checks.filter((check) => !check.admits(node));
    const refusals = failing.flatMap((check) => check.explain(node));
    // Replicas that avoid each other break the same rule from both sides.
    const hasOwnRule = refusals.some(({ code }) => code === 'anti-affinity');

    return {
      refusals:  hasOwnRule ? refusals.filter(({ code }) => code !== 'shunned') : refusals,
      shortfall: sum(failing.map((check) => check.shortfall?.(node) ?? 1)),
    };
  }
}

const states = new WeakMap<PodClass, PreFilter>();

/** Kept until a pod arrives with an affinity term that no other pod had. */
export function preFilter(podClass: PodClass, cluster: ClusterSnapshot): PreFilter {
  let state = states.get(podClass);

  if (state?.termCount !== cluster.interPod.termCount) {
    state = new PreFilter(podClass, cluster);
    states.set(podClass, state);
  }

  return state;
}
