import { isEqual, uniqueBy } from '../../collections';
import { ZONE } from '../../kube/selector';
import { nodeGroupsOf } from '../nodeGroup';
import type { Simulation } from '../simulation';
import { areOfOneSize, areSimilar, differingLabels } from './similarGroups';
import type { Template } from './templateNode';

/** Two pools that seem meant to be balanced, and the labels for which they are not. */
export interface Imbalance {
  pools: [string, string];
  labels: string[];
}

/** Pools that differ in more were hardly meant to be alike. */
const MOST_LABELS = 2;

/** One for each set of labels. */
export function imbalancesIn(simulation: Simulation): Imbalance[] {
  const { behaviour } = simulation;
  const groups = behaviour.flags['balance-similar-node-groups'] ? [...nodeGroupsOf(simulation, false, new Set()).values()] : [];
  const known = groups.flatMap(({ pool, templates: [template] }) => (template ? { name: pool.name, template } : []));
  const alone = known.filter((one) => !known.some((other) => other !== one && areSimilar(one.template, other.template, behaviour)));
  const areZonalTwins = (a: Template, b: Template) =>
    a.labels[ZONE] !== b.labels[ZONE] && isEqual(a.taints, b.taints) && areOfOneSize(a, b, behaviour);
  const pairs = alone.flatMap((one) => known.filter((other) => areZonalTwins(one.template, other.template)).map((other): Imbalance =>
    ({ pools: [one.name, other.name], labels: differingLabels(one.template, other.template, behaviour).sort() })));

  return uniqueBy(pairs.filter(({ labels }) => labels.length <= MOST_LABELS), ({ labels }) => labels.join());
}
