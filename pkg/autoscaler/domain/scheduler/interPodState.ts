// What the rules between pods count. A count is made when it is first asked for, and follows the cluster from then on.
import type { PodAffinityTerm, TopologySpreadConstraint } from 'kubernetes-types/core/v1';
import { cached } from '../collections';
import { controllerOf, type KubeObject, type Pod } from '../kube/objects';
import { indexSelectors, matches, type PodSelector } from '../kube/selectorIndex';
import { meetsTerms, nodeTermsOf, untoleratedTaints } from './nodeTerms';
import type { Place } from './place';
import type { PodClass } from './podClass';
import { PodIndex } from './podIndex';
import { selectsNamespaces, termSelectors, type WeightedTerm, weightedTermsOf } from './podTerms';
import type { Storage } from './storage';
import { Domains, TopologyCounts } from './topology';

/** An affinity term of some pods, as it bears on the pods that it selects. */
export interface HeldTerm extends WeightedTerm {
  selector: PodSelector;
  holders: TopologyCounts;
}

interface Counter {
  counts: TopologyCounts;
  takes(podClass: PodClass): boolean;
}

const ANY_NAMESPACE = '*';

function enrol(podClass: PodClass, counts: TopologyCounts): void {
  podClass.countedIn.push(counts);
  podClass.placedOn.forEach((node) => counts.count(node, 1));
  counts.example ??= podClass.pod;
  counts.lowestPriority = Math.min(counts.lowestPriority, podClass.priority);
}

export class InterPodState {
  readonly pods: PodIndex;
  readonly selectorOf: (pod: Pod, term: PodAffinityTerm) => PodSelector;
  private readonly knowsNamespaces: boolean;
  private readonly nodes: Iterable<Place>;
  private readonly domains = new Map<string, Domains>();
  private readonly counts = new Map<Domains, Map<string, TopologyCounts>>();
  private readonly countersByNamespace = new Map<string, Counter[]>();
  private readonly heldTerms = new Map<string, HeldTerm>();
  private termIndex?: (pod: Pod) => HeldTerm[];

  /** `nodes` are those of the cluster at any time. */
  constructor(nodes: Iterable<Place>, storage: Storage, namespaces: KubeObject[] | undefined) {
    this.nodes = nodes;
    this.pods = new PodIndex(storage, (podClass) => this.admit(podClass));
    this.selectorOf = termSelectors(namespaces);
    this.knowsNamespaces = !!namespaces;
  }

  /** Rises when a pod brings a rule that others have to heed. */
  get termCount(): number {
    return this.heldTerms.size;
  }

  countNode(node: Place, change: number): void {
    this.domains.forEach((domains) => domains.count(node, change));
  }

  isUnresolved(term: PodAffinityTerm): boolean {
    return !this.knowsNamespaces && selectsNamespaces(term);
  }

  termsAbout({ pod }: PodClass): HeldTerm[] {
    this.termIndex ??= indexSelectors([...this.heldTerms.values()], ({ selector }) => selector);

    return this.termIndex(pod);
  }

  affinityCounts(selector: PodSelector, topologyKey: string): TopologyCounts {
    return this.counting(this.everywhere(topologyKey), JSON.stringify(selector), selector.namespaces, () => ({
      known: this.pods.matching(selector),
      takes: ({ pod }) => matches(selector, pod),
    }));
  }

  /** Spread counts no pod that is terminating, and none at all for an empty selector. */
  spreadCounts(selector: PodSelector, domains: Domains): TopologyCounts {
    return this.counting(domains, `spread ${ JSON.stringify(selector) }`, selector.namespaces, () => ({
      known: this.pods.matching(selector),
      takes: ({ pod }) => selector.requirements.length > 0 && !pod.metadata.deletionTimestamp && matches(selector, pod),
    }));
  }

  siblingCounts(podClass: PodClass, domains: Domains): TopologyCounts {
    const { namespace = '' } = podClass.pod.metadata;
    const controller = controllerOf(podClass.pod)?.name;

    return this.counting(domains, `${ namespace }/${ controller }`, [namespace], () => ({
      known: this.pods.siblingsOf(podClass),
      takes: ({ pod }) => controllerOf(pod)?.name === controller && !pod.metadata.deletionTimestamp,
    }));
  }

  /** Spread looks only at nodes that have all of `keys`, and by the constraint's policies at fewer. */
  spreadDomains(pod: Pod, constraint: Partial<TopologySpreadConstraint>, keys: string[]): Domains {
    const { topologyKey = '', nodeAffinityPolicy, nodeTaintsPolicy } = constraint;
    const terms = nodeAffinityPolicy === 'Ignore' ? [] : nodeTermsOf(pod);
    const heedsTaints = nodeTaintsPolicy === 'Honor';
    const isEligible = (node: Place) => keys.every((key) => key in node.labels) &&
      terms.every((one) => meetsTerms(node, one)) &&
      !(heedsTaints && untoleratedTaints(pod, node).length);

    return this.domainsOf(topologyKey, JSON.stringify([keys, terms, heedsTaints && (pod.spec.tolerations ?? [])]), isEligible);
  }

  private everywhere(topologyKey: string): Domains {
    return this.domainsOf(topologyKey, '', () => true);
  }

  private domainsOf(topologyKey: string, key: string, isEligible: (node: Place) => boolean): Domains {
    return cached(this.domains, topologyKey + key, () => {
      const domains = new Domains(topologyKey, isEligible);

      [...this.nodes].forEach((node) => domains.count(node, 1));

      return domains;
    });
  }

  /** Equal rules share their counts. */
  private counting(
    domains: Domains,
    key: string,
    namespaces: string[] | null,
    describe: () => { known: PodClass[]; takes: Counter['takes'] },
  ): TopologyCounts {
    return cached(cached(this.counts, domains, () => new Map()), key, () => {
      const counts = new TopologyCounts(domains);
      const { known, takes } = describe();

      known.filter(takes).forEach((podClass) => enrol(podClass, counts));
      (namespaces ?? [ANY_NAMESPACE]).forEach((name) => cached(this.countersByNamespace, name, () => []).push({ counts, takes }));

      return counts;
    });
  }

  private admit(podClass: PodClass): void {
    const { pod } = podClass;
    const counters = [pod.metadata.namespace ?? '', ANY_NAMESPACE].flatMap((name) => this.countersByNamespace.get(name) ?? []);

    counters.filter(({ takes }) => takes(podClass)).forEach(({ counts }) => enrol(podClass, counts));
    weightedTermsOf(pod).forEach((weighted) => enrol(podClass, this.heldTerm(pod, weighted).holders));
  }

  private heldTerm(pod: Pod, weighted: WeightedTerm): HeldTerm {
    const { term, weight } = weighted;
    const selector = this.selectorOf(pod, term);

    return cached(this.heldTerms, `${ weight } ${ term.topologyKey } ${ JSON.stringify(selector) }`, () => {
      this.termIndex = undefined;

      return { ...weighted, selector, holders: new TopologyCounts(this.everywhere(term.topologyKey)) };
    });
  }
}
