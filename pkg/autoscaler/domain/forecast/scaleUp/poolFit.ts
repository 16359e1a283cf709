// The autoscaler tests "at maximum" before it tests fit, so its event alone would send people to raise a maximum in vain.
import { groupBy } from '../../collections';
import type { Pod } from '../../kube/objects';
import { ZONE } from '../../kube/selector';
import type { Message } from '../../message';
import { isAtMax, type LivePool } from '../../model/livePool';
import { settingOf } from '../../model/providers';
import { ASSUMED_LABELS } from '../../model/samples';
import { roomFor } from '../../scheduler/filters/nodeResources';
import type { NodeInfo } from '../../scheduler/nodeInfo';
import { meetsTerms, nodeTermsOf } from '../../scheduler/nodeTerms';
import type { PodClass } from '../../scheduler/podClass';
import { preFilter } from '../../scheduler/preFilter';
import { type Doubt, GPUS_AWAITED, PODS_UNREAD, type Refusal, unread } from '../../scheduler/refusal';
import type { NodeGroup } from '../nodeGroup';
import type { Simulation } from '../simulation';
import { addNodeLike, type Template } from './templateNode';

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
  /** How far the node is from taking it. */
  shortfall: number;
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

export const unknownFit = (pool: LivePool, doubts: Doubt[]): PoolFit =>
  ({ code: 'unknown', pool, podsPerNode: 0, lacks: [], shortfall: 0, doubts });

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
function undeclaredIn(pool: LivePool, template: Template, { code, values = {} }: Refusal, pod: Pod): string | undefined {
  const { resource, label, topologyKey } = values;
  const realNode = { ...template, labels: { ...ASSUMED_LABELS, ...template.labels, ...pool.labels } };
  const isAboutTopology = /topology\.|failure-domain\./.test(String(label)) && !(ZONE in template.labels);
  const isAboutAssumed = Object.keys(ASSUMED_LABELS).some((key) =>
    String(label).includes(key) && !settingOf(pool, 'labels')?.includes(key));
  const realNodeMatches = code === 'label' && nodeTermsOf(pod).every((terms) => meetsTerms(realNode, terms));

  if (code === 'resource') {
    return resource in template.capacity ? undefined : String(resource);
  }
  if (code === 'topology-label') {
    return String(topologyKey);
  }

  return isAboutTopology || isAboutAssumed || realNodeMatches ? String(label) : undefined;
}

/** A class of pods, with what is not known about it. */
export interface Asker {
  podClass: PodClass;
  doubts: Doubt[];
}

function fitOf(asker: Asker, pool: LivePool, template: Template, node: NodeInfo, { behaviour, cluster, snapshot }: Simulation): PoolFit {
  const { pod, requests } = asker.podClass;
  const isCertain = ({ code }: Refusal) => !asker.doubts.includes(PODS_UNREAD) || !BETWEEN_NODES.includes(code);
  const mayLackDaemons = template.isDeclared && !snapshot.daemonSets && !!snapshot.reads?.daemonSets;
  const doubts = mayLackDaemons ? [...asker.doubts, unread('daemonSets')] : asker.doubts;
  const { refusals, shortfall } = preFilter(asker.podClass, cluster).misfit(node);
  const lacks = refusals.filter(isCertain).map((refusal): Refusal => {
    const what = template.isDeclared && undeclaredIn(pool, template, refusal, pod);

    return what ? { code: 'undeclared', values: { what } } : refusal;
  });
  const isAboutGpus = ({ values }: Refusal) => behaviour.gpuResources.includes(String(values?.resource));

  if (template.awaitsGpu && lacks.length && lacks.every(isAboutGpus)) {
    return unknownFit(pool, [...doubts, GPUS_AWAITED]);
  }
  if (lacks.length) {
    const worst = lacks.find(({ code }) => code !== 'undeclared');
    const code = worst ? MISFITS[worst.code] ?? 'refused' : 'undeclared';

    return { pool, lacks, code, values: worst?.values, podsPerNode: 0, shortfall: worst ? shortfall : 0, doubts: [] };
  }
  if (doubts.length) {
    return unknownFit(pool, doubts);
  }

  return { pool, lacks, code: obstacleOf(pool), podsPerNode: roomFor(requests, node), shortfall: 0, doubts: [] };
}

const nearestFirst = (a: PoolFit, b: PoolFit): number => a.shortfall - b.shortfall || FITS.indexOf(a.code) - FITS.indexOf(b.code);

/** For each asker, in the same order. Of a pool's templates, the nearest counts. */
function fitsIn({ pool, templates }: NodeGroup, askers: Asker[], simulation: Simulation): PoolFit[] {
  const { cluster, snapshot } = simulation;
  const withoutTemplate = unknownFit(pool, [snapshot.nodes ? { code: 'no-template' } : unread('nodes')]);
  const byTemplate = templates.map((template) => cluster.trial(() => {
    const node = addNodeLike(template, cluster);

    return askers.map((asker) => fitOf(asker, pool, template, node, simulation));
  }));

  return askers.map((_, index) => byTemplate.map((fits) => fits[index]).sort(nearestFirst)[0] ?? withoutTemplate);
}

/** Each class against a new node of each autoscaled pool, nearest first. Classes that are alike share their list. */
export function poolFitsOf(askers: Asker[], groups: Iterable<NodeGroup>, simulation: Simulation): Map<PodClass, PoolFit[]> {
  const keyOf = ({ podClass, doubts }: Asker) => preFilter(podClass, simulation.cluster).equivalence + JSON.stringify(doubts);
  const kinds = [...groupBy(askers, keyOf).values()];
  const autoscaled = [...groups].filter(({ pool }) => pool.autoscaled && kinds.length);
  const byPool = autoscaled.map((group) => fitsIn(group, kinds.map(([first]) => first), simulation));

  return new Map(kinds.flatMap((alike, index) => {
    const fits = byPool.map((ofPool) => ofPool[index]).sort(nearestFirst);

    return alike.map(({ podClass }) => [podClass, fits] as const);
  }));
}
