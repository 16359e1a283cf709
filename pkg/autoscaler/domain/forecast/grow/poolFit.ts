// The autoscaler tests "at maximum" before it tests fit, so its event alone would send people to raise a maximum in vain.
import type { Pod } from '../../kube/objects';
import { ZONE } from '../../kube/selector';
import type { Message } from '../../message';
import { isAtMax, type LivePool } from '../../model/livePool';
import { likenessOf, refusalsOf } from '../../scheduler/checks';
import { roomFor } from '../../scheduler/filters/resources';
import { Layout } from '../../scheduler/layout';
import type { NodeInfo } from '../../scheduler/nodeInfo';
import { meetsTerms, nodeTermsOf } from '../../scheduler/nodeTerms';
import { type Doubt, PODS_UNREAD, type Refusal, unread } from '../../scheduler/refusal';
import { groupInSteps, mapInSteps, type Steps } from '../../steps';
import { type NodeGroup, type Simulation, startNode } from '../simulation';
import { ASSUMED_LABELS } from '../template';
import type { Demand } from './demand';

export const FITS = [
  'at-max', 'backoff', 'unhealthy', 'growing', 'fits', 'unknown', 'undeclared', 'too-small', 'selector', 'taint', 'refused',
] as const;

/** Whether a new node of one pool would take a pod, and if so, what holds the pool back. */
export interface PoolFit extends Message<(typeof FITS)[number]> {
  pool: LivePool;
  /** How many such pods one node has room for. 0 where it takes none, or nothing tells. */
  podsPerNode: number;
  /** All that keeps the pod off the node. */
  lacks: Refusal[];
  /** Why it is `unknown`. */
  doubts: Doubt[];
}

const MISFITS: Partial<Record<Refusal['code'], PoolFit['code']>> = {
  taint:       'taint',
  label:       'selector',
  resource:    'too-small',
  'pod-slots': 'too-small',
};

/** These cannot be judged without the pods of all nodes. */
const BETWEEN_NODES: Refusal['code'][] = ['affinity', 'spread'];

export const takesPod = ({ lacks, doubts }: PoolFit): boolean => !lacks.length && !doubts.length;

export const unknownFit = (pool: LivePool, doubts: Doubt[]): PoolFit => ({ code: 'unknown', pool, podsPerNode: 0, lacks: [], doubts });

function obstacleOf(pool: LivePool): PoolFit['code'] {
  if (pool.activity === 'backoff' || pool.activity === 'unhealthy') {
    return pool.activity;
  }
  if (pool.activity === 'scaling-up') {
    return 'growing';
  }

  return isAtMax(pool) ? 'at-max' : 'fits';
}

/** What an empty pool does not declare is zero to the autoscaler, though its machines may have it. */
function undeclaredIn({ pool, template }: NodeGroup, { code, values = {} }: Refusal, pod: Pod): string | undefined {
  const { resource, label, topologyKey } = values;
  const realNode = { ...template, labels: { ...ASSUMED_LABELS, ...template.labels, ...pool.labels } };
  const isAboutTopology = /topology\.|failure-domain\./.test(String(label)) && !(ZONE in template.labels);
  const realNodeMatches = code === 'label' && nodeTermsOf(pod).every((terms) => meetsTerms(realNode, terms));

  if (code === 'resource') {
    return resource in template.capacity ? undefined : String(resource);
  }
  if (code === 'topology-label') {
    return String(topologyKey);
  }

  return isAboutTopology || realNodeMatches ? String(label) : undefined;
}

function lacksOf({ pod, podClass, doubts }: Demand, group: NodeGroup, node: NodeInfo, layout: Layout): Refusal[] {
  const isCertain = ({ code }: Refusal) => !doubts.includes(PODS_UNREAD) || !BETWEEN_NODES.includes(code);

  return refusalsOf(podClass, node, layout).filter(isCertain).map((refusal) => {
    const what = group.template.isDeclared && undeclaredIn(group, refusal, pod);

    return what ? { code: 'undeclared', values: { what } } : refusal;
  });
}

function fitOf(demand: Demand, group: NodeGroup, node: NodeInfo, { layout, snapshot }: Simulation): PoolFit {
  const { pool, template } = group;
  const lacks = lacksOf(demand, group, node, layout);
  const worst = lacks.find(({ code }) => code !== 'undeclared');
  const mayLackDaemons = template.isDeclared && !snapshot.daemonSets && !!snapshot.reads?.daemonSets;
  const doubts = mayLackDaemons ? [...demand.doubts, unread('daemonSets')] : demand.doubts;

  if (lacks.length) {
    const code = worst ? MISFITS[worst.code] ?? 'refused' : 'undeclared';

    return { pool, lacks, code, values: worst?.values, podsPerNode: 0, doubts: [] };
  }
  if (doubts.length) {
    return unknownFit(pool, [...doubts]);
  }

  return { pool, lacks, code: obstacleOf(pool), podsPerNode: roomFor(demand.podClass.requests, node), doubts: [] };
}

const distance = ({ lacks }: PoolFit): number => lacks.filter(({ code }) => code !== 'undeclared').length;

export const nearestFirst = (a: PoolFit, b: PoolFit): number => distance(a) - distance(b) || FITS.indexOf(a.code) - FITS.indexOf(b.code);

/** Each demand against a new node of each autoscaled pool, as the layout is now. Demands that are alike share their list. */
export function* poolFitsOf(simulation: Simulation, demands: Demand[]): Steps<Map<Demand, PoolFit[]>> {
  const { layout, groups, pools, snapshot } = simulation;
  const keyOf = ({ podClass, doubts }: Demand) => likenessOf(podClass, layout) + JSON.stringify(doubts);
  const byLikeness = yield* groupInSteps(demands, keyOf);
  const known = new Set(groups.map(({ pool }) => pool));
  const whyUnknown: Doubt = snapshot.nodes ? { code: 'no-template' } : unread('nodes');
  const unknown = pools.filter((pool) => pool.autoscaled && !known.has(pool)).map((pool) => unknownFit(pool, [whyUnknown]));
  const kinds = [...byLikeness.values()].map((alike) => ({ alike, fits: [...unknown] }));

  for (const group of groups) {
    layout.whatIf(() => {
      const node = startNode(layout, group);

      kinds.forEach(({ alike: [demand], fits }) => fits.push(fitOf(demand, group, node, simulation)));
    });
    yield;
  }
  yield* mapInSteps(kinds, ({ fits }) => fits.sort(nearestFirst));

  return new Map(kinds.flatMap(({ alike, fits }) => alike.map((demand) => [demand, fits] as const)));
}
