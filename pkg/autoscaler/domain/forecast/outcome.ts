// What has become of each pool, each class of pods and each node.
import { groupBy, present } from '../collections';
import type { Pod } from '../kube/objects';
import type { LivePool } from '../model/livePool';
import { hasAllPods } from '../model/snapshot';
import type { PodClass, PodInfo } from '../scheduler/podClass';
import { distinctDoubts, type Doubt, PODS_UNREAD, unread } from '../scheduler/refusal';
import type { Fate, Wait } from './fate';
import { type Rest, TOO_LARGE } from './loop';
import type { NodeGroup } from './nodeGroup';
import type { Run } from './run';
import { headroom } from './scaleUp/clusterLimits';
import { type PoolFit, poolFitsOf, takesPod } from './scaleUp/poolFit';

/** Pods that schedule alike, and share a fate. */
export interface PodsOutcome {
  /** One of them. */
  pod: Pod;
  count: number;
  fate: Fate;
  /** The pool whose new node they get, where that is known. */
  pool: LivePool | null;
  /** For pods that wait: the pool that comes closest to taking them. */
  nearest?: PoolFit;
  /** Why the fate is `unknown`. */
  doubts: Doubt[];
}

export interface PoolOutcome {
  pool: LivePool;
  /** The likeliest size. Null where it is not known. */
  to: number | null;
  /** What chance may make of it. */
  range: [least: number, most: number] | null;
}

export interface Outcome {
  seed: number;
  pools: PoolOutcome[];
  /** The pods that wait now. */
  waiting: PodsOutcome[];
  /** Those of the nodes that the scenario takes away. */
  displaced: PodsOutcome[];
  /** The same, but nothing makes them again. */
  lost: Pod[];
  /** Those of each entry of the scenario's `arriving`. */
  arriving: PodsOutcome[][];
  /** Those that run now, and are left without a node. */
  evicted: PodsOutcome[];
  /** The names of the nodes that exist, and go. */
  removed: string[];
  /** Why a size or a fate is not known, or does not last. */
  doubts: Doubt[];
}

const HALTED: Doubt = { code: 'halted' };

export const allPodsOf = ({ waiting, displaced, arriving, evicted }: Outcome): PodsOutcome[] =>
  [waiting, displaced, ...arriving, evicted].flat();

/** `fits` are nearest first. */
function whyNoScaleUp(fits: PoolFit[], { setup, total }: Run): Wait {
  const taking = fits.filter(takesPod).flatMap(({ pool }) => setup.groups.get(pool.id) ?? []);
  const able = taking.filter(({ stall }) => !stall);
  const isWithinLimits = ({ templates }: NodeGroup) => templates.some(({ capacity }) => headroom(setup.limits, total, capacity));
  const nearest = fits.at(0)?.code;

  if (able.length) {
    return able.some(isWithinLimits) ? 'at-max' : 'cluster-limit';
  }
  if (taking.length) {
    return taking.some(({ stall }) => stall === 'backoff') ? 'backoff' : 'unhealthy';
  }

  return nearest === 'unknown' || nearest === 'undeclared' ? nearest : 'never-fits';
}

type Reason = Pick<PodsOutcome, 'fate' | 'nearest' | 'doubts'>;

/** A pool that might take a waiting pod has no size that can be told. */
function reasonsFor(classes: PodClass[], { run, unrest }: Rest): Map<PodClass, Reason> {
  const { setup } = run;
  const askers = classes.map((podClass) => ({ podClass, ...setup.standingOf(podClass) }));
  const compared = askers.filter(({ wait }) => !wait || wait === 'unknown');
  const allFits = run.asAutoscalerSees(() => poolFitsOf(compared, setup.groups.values(), setup));

  for (const { pool, doubts } of [...new Set(allFits.values())].flat().filter(({ code }) => code === 'unknown')) {
    const group = setup.groups.get(pool.id);

    if (group && run.roomIn(group)) {
      run.doubt(group, doubts);
    }
  }

  return new Map(askers.map(({ podClass, wait, doubts }): [PodClass, Reason] => {
    const fits = allFits.get(podClass) ?? [];
    const [nearest] = fits;
    // Where no pool would take the pods in any case, the doubt about them does not matter.
    const fate = wait && wait !== 'unknown' ? wait : whyNoScaleUp(fits, run);

    if (unrest === TOO_LARGE) {
      return [podClass, { fate: 'unknown', doubts: [unrest] }];
    }

    return [podClass, { fate, nearest, doubts: fate === 'unknown' ? distinctDoubts([...doubts, ...nearest.doubts]) : [] }];
  }));
}

function doubtsAboutSize(group: NodeGroup, { run, unrest }: Rest): Doubt[] {
  const { snapshot } = run.setup;
  const { pool, members } = group;
  const isFixed = pool.min === pool.max && pool.wanted === pool.max;
  const mayLoseUntraced = !!pool.ready && !members.length && !run.isAtMinimum(group);
  const doubts: (Doubt | false)[] = [
    unrest === TOO_LARGE && unrest,
    !snapshot.nodes && unread('nodes'),
    !hasAllPods(snapshot) && PODS_UNREAD,
    !!snapshot.nodes && mayLoseUntraced && { code: 'no-pool' },
    ...run.doubts.get(group) ?? [],
  ];

  return isFixed && unrest !== TOO_LARGE ? [] : doubts.filter(present);
}

export function outcomeOf(rest: Rest, seed: number): Outcome {
  const { run, homeless: { waiting, displaced, lost }, unrest } = rest;
  const { setup, scheduler, members } = run;
  const queued = new Set(scheduler.waiting);
  const homeless = new Set([waiting, displaced, ...setup.arriving].flat());
  const nodeOf = (pod: PodInfo) => (queued.has(pod) ? undefined : scheduler.bindings.get(pod));
  const unplaced = [...new Set([...homeless, ...queued])].filter((pod) => !nodeOf(pod));
  const reasons = reasonsFor([...new Set(unplaced.map(({ podClass }) => podClass))], rest);
  const isContested = (group?: NodeGroup) =>
    !!group && !!run.doubts.get(group)?.some(({ code }) => code === 'expander' || code === 'unread');

  function outcomeOfPod(info: PodInfo): PodsOutcome {
    const node = nodeOf(info);
    const { origin, group } = (node && members.get(node)) ?? {};
    const isNamed = origin === 'coming' || (origin === 'will-grow' && !isContested(group));
    const reason = origin ? undefined : reasons.get(info.podClass);

    return { pod: info.pod, count: 1, fate: origin ?? 'unknown', pool: (isNamed && group?.pool) || null, doubts: [], ...reason };
  }

  function tally(pods: PodInfo[]): PodsOutcome[] {
    const byClass = [...groupBy(pods, ({ podClass }) => podClass).values()];
    const byFate = byClass.flatMap((alike) => [...groupBy(alike.map(outcomeOfPod), ({ fate, pool }) => fate + pool?.id).values()]);

    return byFate.map((alike) => ({ ...alike[0], count: alike.length }));
  }

  const groups = setup.pools.filter(({ autoscaled }) => autoscaled).flatMap(({ id }) => setup.groups.get(id) ?? []);
  const sizes = groups.map((group) => ({ group, doubts: doubtsAboutSize(group, rest) }));

  return {
    seed,
    lost,
    pools: sizes.map(({ group, doubts }): PoolOutcome => {
      const to = doubts.length || group.pool.wanted === null ? null : run.sizeOf(group);

      return { pool: group.pool, to, range: to === null ? null : [to, to] };
    }),
    waiting:   tally(waiting),
    displaced: tally(displaced),
    arriving:  setup.arriving.map(tally),
    evicted:   tally([...queued].filter((pod) => !homeless.has(pod))),
    removed:   run.removed.flatMap((node) => members.get(node)?.node?.metadata.name ?? []),
    doubts:    distinctDoubts([
      setup.isHalted && HALTED,
      unrest,
      ...[...sizes, ...reasons.values()].flatMap(({ doubts }) => doubts),
    ].filter(present)),
  };
}
