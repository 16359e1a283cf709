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

/** These differ whatever the pools' owner meant. */
const SET_BY_OTHERS = /zone|^rke\.cattle\.io\/machine$/;

/** One for each set of labels. */
export function imbalancesIn(simulation: Simulation): Imbalance[] {
  const { behaviour } = simulation;
  const groups = behaviour.flags['balance-similar-node-groups'] ? [...nodeGroupsOf(simulation, false, new Set()).values()] : [];
  const known = groups.flatMap(({ pool, templates: [template] }) => (template ? { name: pool.name, template } : []));
  const alone = known.filter((one) => !known.some((other) => other !== one && areSimilar(one.template, other.template, behaviour)));
  const areInOneZone = (a: Template, b: Template) => ZONE in a.labels && a.labels[ZONE] === b.labels[ZONE];
  const areTwins = (a: Template, b: Template) => !areInOneZone(a, b) && isEqual(a.taints, b.taints) && areOfOneSize(a, b, behaviour);
  const pairs = alone.flatMap((one) => {
    const twins = known.filter((other) => other !== one && areTwins(one.template, other.template));

    return twins.map(({ name, template }): Imbalance =>
      ({ pools: [one.name, name], labels: differingLabels(one.template, template, behaviour).sort() }));
  });
  const seemAlike = ({ labels }: Imbalance) => labels.filter((label) => !SET_BY_OTHERS.test(label)).length <= MOST_LABELS;

  return uniqueBy(pairs.filter(seemAlike), ({ labels }) => labels.join());
}
