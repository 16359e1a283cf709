// The autoscaler publishes no reason for keeping a node, so its rules are applied here once more.
import { type Behaviour, behaviourOf } from '../../autoscaler/behaviour';
import { cached, groupBy, present } from '../../collections';
import { SECOND } from '../../kube/duration';
import { type KubeNode, type Pod, refOf, type Strings } from '../../kube/objects';
import { CANDIDATE_TAINT, REMOVAL_TAINT } from '../../kube/placement';
import { AUTOSCALER_ANNOTATION, workloadOf } from '../../kube/pods';
import type { LivePool } from '../../model/livePool';
import { membershipOf } from '../../model/membership';
import { isGuardedInRollouts, rolloutOf } from '../../model/rollouts';
import type { Snapshot } from '../../model/snapshot';
import { describeSnapshot } from '../../state/describe';
import type { Blocker } from './blocker';
import { busiestResource, type Load, loadOf, thresholdOf } from './load';
import { podRules } from './podRules';
import { strandedPodFinder } from './rescheduling';

export const NODE_FATES = ['removing', 'candidate', 'free', 'kept'] as const;

export interface NodeExplanation {
  node: string;
  pool: LivePool | null;
  /** `free` has no standing reason, and is not marked as a candidate yet. */
  fate: typeof NODE_FATES[number];
  since: number | null;
  usage: Load['usage'];
  threshold: number;
  blockers: Blocker[];
}

/** Each follows from the snapshot by default. */
export interface ExplainOptions {
  version?: string;
  flags?: Strings;
  pools?: LivePool[];
}

function poolBlockers(pool: LivePool, snapshot: Snapshot, behaviour: Behaviour): Blocker[] {
  const size = pool.count ?? pool.wanted;
  const withheld = isGuardedInRollouts(pool, behaviour) && !!rolloutOf(pool, snapshot);
  const blockers: (Blocker | false)[] = [
    size !== null && size <= (pool.min ?? 0) && { code: 'pool-at-min', values: { min: pool.min ?? 0 } },
    withheld && { code: 'rollout' },
  ];

  return blockers.filter(present);
}

function fateOf({ spec }: KubeNode, blockers: Blocker[]): Pick<NodeExplanation, 'fate' | 'since'> {
  const taint = [REMOVAL_TAINT, CANDIDATE_TAINT].map((key) => spec?.taints?.find((candidate) => candidate.key === key)).find(present);

  if (taint) {
    return { fate: taint.key === REMOVAL_TAINT ? 'removing' : 'candidate', since: Number(taint.value) * SECOND || null };
  }

  return { fate: blockers.length ? 'kept' : 'free', since: null };
}

const heldBy = (pod: Pod, blocker: Blocker): Blocker => ({ ...blocker, pod: refOf('Pod', pod), workload: workloadOf(pod) });

/** `explainNodes` with a pause after each node, so that a caller can keep the page responsive. */
export function* explainNodesInSteps(snapshot: Snapshot, given: ExplainOptions): Generator<void, NodeExplanation[]> {
  const now = Date.parse(snapshot.recordedAt);
  const described = describeSnapshot(snapshot.cluster ? snapshot : { ...snapshot, origin: { native: true } });
  const { report, installation } = described;
  const { pools = described.pools, version = described.version, flags = installation?.flags } = given;
  const options = behaviourOf(version, flags);
  const membership = membershipOf(pools, snapshot.machines);
  const podsByNode = groupBy(snapshot.pods ?? [], ({ spec }) => spec.nodeName);
  const blockersOfPod = podRules(options, snapshot.podDisruptionBudgets, now);
  const byPool = new Map<LivePool, Blocker[]>();
  const loads: Load[] = [];
  const explanations: NodeExplanation[] = [];

  for (const node of snapshot.nodes ?? []) {
    loads.push(loadOf(node, podsByNode.get(node.metadata.name) ?? [], options, now));
    yield;
  }
  const strandedPods = strandedPodFinder(loads);

  function blockersOf(load: Load, pool: LivePool | undefined, threshold: number): Blocker[] {
    const busiest = busiestResource(load, threshold, options);
    const blockers: (Blocker | false | null)[] = [
      report?.health.status === 'Unhealthy' && { code: 'cluster-unhealthy' },
      !options.flags['scale-down-enabled'] && { code: 'scale-down-off' },
      ...pool ? cached(byPool, pool, () => poolBlockers(pool, snapshot, options)) : [],
      load.node.metadata.annotations?.[`${ AUTOSCALER_ANNOTATION }scale-down-disabled`] === 'true' && { code: 'scale-down-disabled' },
      busiest && { code: 'utilization', values: { ...busiest, threshold } },
      ...load.movable.flatMap(({ pod }) => blockersOfPod(pod).map((blocker) => heldBy(pod, blocker))),
      // A busy node's pods are the reason itself; whether they would fit elsewhere adds nothing.
      ...strandedPods(load, !busiest).map(({ pod, code }) => heldBy(pod, { code })),
    ];

    return blockers.filter(present);
  }

  for (const load of loads) {
    const pool = membership.ofNode(load.node);
    const threshold = thresholdOf(load, pool, options);
    const blockers: Blocker[] = membership.isOutside(load.node) ? [{ code: 'not-autoscaled' }] : blockersOf(load, pool, threshold);

    explanations.push({ node: load.name, pool: pool ?? null, usage: load.usage, threshold, blockers, ...fateOf(load.node, blockers) });
    yield;
  }

  return explanations;
}

/** Every standing reason for which the autoscaler keeps each node. A node that merely waits on a timer has none. */
export function explainNodes(snapshot: Snapshot, options: ExplainOptions = {}): NodeExplanation[] {
  const steps = explainNodesInSteps(snapshot, options);
  let step = steps.next();

  while (!step.done) {
    step = steps.next();
  }

  return step.value;
}
