// The ways in which the autoscaler could scale up. Most stay the same from one round to the next, and are not worked out again.
import { cached, present, sum } from '../../collections';
import type { NodeInfo } from '../../scheduler/nodeInfo';
import type { PodInfo } from '../../scheduler/podClass';
import type { NodeGroup } from '../nodeGroup';
import type { Run } from '../run';
import type { Setup } from '../scenario';
import { headroom } from './clusterLimits';
import { estimate, type Estimate, type PodGroup, podGroupsOf } from './estimator';
import type { Option } from './expander';
import { areSimilar } from './similarGroups';
import { addNodeLike, emptyNodeLike, likeliestFirst, roomOn, type Template } from './templateNode';

/** The default of `--max-nodes-per-scaleup`. More take another round. */
const NODES_PER_SCALE_UP = 1000;

/** A node group, with the pods that its next node would take. */
interface Taker {
  group: NodeGroup;
  template: Template;
  podGroups: PodGroup[];
  /** Equal for takers that pack the same pods alike. */
  key: string;
}

/** Equal for as long as the same pods wait, and nothing that their rules count has changed. */
const demandOf = (podGroups: PodGroup[]): string => podGroups.map(({ key }) => key).join();

const probes = new WeakMap<Template, { node: NodeInfo; suits: Map<string, boolean> }>();

/** By the checks that need no node in the cluster. */
function suits(template: Template, { state }: PodGroup): boolean {
  const probe = cached(probes, template, () => ({ node: emptyNodeLike(template), suits: new Map() }));

  return cached(probe.suits, state.fixedKey, () => state.suits(probe.node));
}

/** The autoscaler copies another node in each loop, so sooner or later one that takes a pod. */
function takerOf(group: NodeGroup, suited: PodGroup[], { setup: { cluster }, chance }: Run): Taker | undefined {
  for (const template of likeliestFirst(group.templates, chance)) {
    const podGroups = cluster.trial(() => {
      const node = addNodeLike(template, cluster);

      return suited.filter(({ state }) => state.fits(node));
    });

    if (podGroups.length) {
      const onlySizeMatters = podGroups.every(({ isIndependent }) => isIndependent);
      const node = onlySizeMatters ? [template.allocatable, roomOn(template)] : [group.pool.id, template.name];

      return { group, template, podGroups, key: JSON.stringify(node) + demandOf(podGroups) };
    }
  }

  return undefined;
}

function similarTo(taker: Taker, takers: Taker[], { behaviour, scenario }: Setup): Taker[] {
  const takesAll = (other: Taker) => {
    const taken = new Set(other.podGroups.map(({ state }) => state));

    return taker.podGroups.every(({ state }) => taken.has(state));
  };
  const isSimilar = (other: Taker) => other !== taker && areSimilar(taker.template, other.template, behaviour) && takesAll(other);

  return behaviour.flags['balance-similar-node-groups'] || scenario.balances ? takers.filter(isSimilar) : [];
}

export function optionFinder(run: Run): (pods: PodInfo[], groups: NodeGroup[]) => Option[] {
  const { setup, total } = run;
  const knownTakers = new Map<string, Taker | undefined>();
  const knownEstimates = new Map<string, Estimate>();

  function knownTakerOf(group: NodeGroup, podGroups: PodGroup[]): Taker | undefined {
    const suited = podGroups.filter((podGroup) => group.templates.some((template) => suits(template, podGroup)));

    return suited.length ? cached(knownTakers, group.pool.id + demandOf(suited), () => takerOf(group, suited, run)) : undefined;
  }

  function optionOf(taker: Taker, takers: Taker[]): Option {
    const { group, template, podGroups, key } = taker;
    const similar = similarTo(taker, takers, setup);
    const room = sum([taker, ...similar].map((one) => run.roomIn(one.group)));
    const limit = Math.min(room, headroom(setup.limits, total, template.capacity), NODES_PER_SCALE_UP);

    return { group, template, similar, ...cached(knownEstimates, `${ limit } ${ key }`, () => estimate(podGroups, template, limit, run)) };
  }

  return (pods, groups) => {
    const podGroups = podGroupsOf(pods, setup.cluster);
    const takers = groups.map((group) => knownTakerOf(group, podGroups)).filter(present);

    return takers.map((taker) => optionOf(taker, takers)).filter(({ nodeCount }) => nodeCount);
  };
}
