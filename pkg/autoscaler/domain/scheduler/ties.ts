// Ties between pods: affinity, anti-affinity and spread. Each rule gets a tally, and each pod learns which tallies count it.
import type { PodAffinityTerm, TopologySpreadConstraint } from 'kubernetes-types/core/v1';
import { cached } from '../collections';
import type { KubeObject, Pod, Taint } from '../kube/objects';
import { workloadOf } from '../kube/pods';
import { indexSelectors, type PodSelector } from '../kube/selectorIndex';
import { mapInSteps, type Steps } from '../steps';
import { toleranceKey, untoleratedTaints } from './filters/taints';
import type { Place } from './nodeInfo';
import { meetsTerms, nodeTermsOf } from './nodeTerms';
import type { PodClass } from './podClass';
import { affinityOf, antiAffinityOf, intersect, selectsNamespaces, spreadOf, spreadSelector, termSelectors } from './podTerms';
import { unread } from './refusal';
import { Domains, Tally } from './tally';

export interface PodRule {
  selector: PodSelector;
  tally: Tally;
}

export interface SpreadRule extends PodRule {
  maxSkew: number;
  minDomains: number;
}

export interface Ties {
  affinity: PodRule[];
  antiAffinity: PodRule[];
  spread: SpreadRule[];
  /** The pods whose anti-affinity is about this one. */
  shunnedBy: Tally[];
  countedIn: Tally[];
}

const noTies = (): Ties => ({ affinity: [], antiAffinity: [], spread: [], shunnedBy: [], countedIn: [] });

export const NO_TIES = noTies();

function tiesOf(podClass: PodClass): Ties {
  if (podClass.ties === NO_TIES) {
    podClass.ties = noTies();
  }

  return podClass.ties;
}

/** What follows for each pod that a selector matches. */
interface Effect {
  selector: PodSelector;
  apply(matched: PodClass): void;
}

export interface Tied {
  /** These have to be told of every node. */
  domains: Domains[];
  /** For a class that comes later. Its rules must be those of an earlier one, since a new tally would have missed the pods so far. */
  tieLate(podClass: PodClass): void;
}

/** Fills in the `ties` of each class. */
export function* tieTogether(classes: PodClass[], namespaces: KubeObject[] | undefined, taints: Taint[]): Steps<Tied> {
  const selectorOf = termSelectors(namespaces);
  const domainsByKey = new Map<string, Domains>();
  const talliesByDomains = new Map<Domains, Map<string, Tally>>();
  const effects: Effect[] = [];

  const everywhere = (topologyKey: string) => cached(domainsByKey, topologyKey, () => new Domains(topologyKey, () => true));

  /** Equal rules share their tally. */
  function tallyOf(purpose: string, selector: PodSelector, domains: Domains, link: (matched: PodClass, tally: Tally) => void): Tally {
    return cached(cached(talliesByDomains, domains, () => new Map()), purpose + JSON.stringify(selector), () => {
      const tally = new Tally(effects.length, domains);

      effects.push({ selector, apply: (matched) => link(matched, tally) });

      return tally;
    });
  }

  function countIn(matched: PodClass, tally: Tally): void {
    tiesOf(matched).countedIn.push(tally);
    tally.example ??= workloadOf(matched.pod);
  }

  const counting = (selector: PodSelector, { topologyKey }: PodAffinityTerm): PodRule =>
    ({ selector, tally: tallyOf('count', selector, everywhere(topologyKey), countIn) });
  const isUnresolved = (term: PodAffinityTerm) => !namespaces && selectsNamespaces(term);
  const doubt = ({ doubts }: PodClass) => doubts.push(unread('namespaces'));

  /** A pod counts for affinity only if it matches all of the terms. */
  function tieAffinity(podClass: PodClass, terms: PodAffinityTerm[]): void {
    const selector = intersect(terms.map((term) => selectorOf(podClass.pod, term)));

    if (terms.some(isUnresolved)) {
      doubt(podClass);
    }
    tiesOf(podClass).affinity = terms.map((term) => counting(selector, term));
  }

  function tieAntiAffinity(podClass: PodClass, term: PodAffinityTerm): void {
    const selector = selectorOf(podClass.pod, term);

    if (isUnresolved(term)) {
      doubt(podClass);
      tallyOf('doubt', selector, everywhere(term.topologyKey), doubt);
    } else {
      const holders = tallyOf('shun', selector, everywhere(term.topologyKey), (matched, tally) => tiesOf(matched).shunnedBy.push(tally));

      tiesOf(podClass).antiAffinity.push(counting(selector, term));
      countIn(podClass, holders);
    }
  }

  /** Spread looks only at nodes with the labels of all of the pod's constraints, and by its policies at fewer. */
  function spreadDomains(pod: Pod, { topologyKey, nodeAffinityPolicy, nodeTaintsPolicy }: TopologySpreadConstraint): Domains {
    const keys = spreadOf(pod).map((constraint) => constraint.topologyKey);
    const terms = nodeAffinityPolicy === 'Ignore' ? [] : nodeTermsOf(pod);
    const heedsTaints = nodeTaintsPolicy === 'Honor';
    const isEligible = (node: Place) => keys.every((key) => key in node.labels) &&
      terms.every((one) => meetsTerms(node, one)) &&
      !(heedsTaints && untoleratedTaints(pod, node).length);
    const key = JSON.stringify([topologyKey, keys, terms, heedsTaints && toleranceKey(pod, taints)]);

    return cached(domainsByKey, key, () => new Domains(topologyKey, isEligible));
  }

  function tieSpread(podClass: PodClass, constraint: TopologySpreadConstraint): void {
    const selector = spreadSelector(podClass.pod, constraint);
    // To the scheduler, an empty selector counts no pod here.
    const counts = ({ pod }: PodClass) => selector.requirements.length > 0 && !pod.metadata.deletionTimestamp;
    const link = (matched: PodClass, tally: Tally) => counts(matched) && countIn(matched, tally);
    const tally = tallyOf('spread', selector, spreadDomains(podClass.pod, constraint), link);

    tiesOf(podClass).spread.push({ selector, tally, maxSkew: constraint.maxSkew, minDomains: constraint.minDomains ?? 1 });
  }

  function tieOwnRules(podClass: PodClass): void {
    if (affinityOf(podClass.pod).length) {
      tieAffinity(podClass, affinityOf(podClass.pod));
    }
    antiAffinityOf(podClass.pod).forEach((term) => tieAntiAffinity(podClass, term));
    spreadOf(podClass.pod).forEach((constraint) => tieSpread(podClass, constraint));
  }

  yield* mapInSteps(classes, tieOwnRules);
  const effectsOn = indexSelectors(effects, ({ selector }) => selector);
  const tieOthersRules = (podClass: PodClass) => effectsOn(podClass.pod).forEach(({ apply }) => apply(podClass));

  yield* mapInSteps(classes, tieOthersRules);

  return {
    domains: [...domainsByKey.values()],
    tieLate(podClass) {
      tieOwnRules(podClass);
      tieOthersRules(podClass);
    },
  };
}
