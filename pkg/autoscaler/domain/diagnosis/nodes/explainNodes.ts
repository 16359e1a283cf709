import { behaviourOf } from '../../autoscaler/behaviour';
import { advisorFor } from '../../capacity/advice/advisor';
import type { Remedy } from '../../capacity/advice/remedy';
import type { Blocker } from '../../forecast/shrink/blocker';
import { isReady } from '../../forecast/samples';
import { type Cooldown, cooldowns } from '../../forecast/shrink/recentEvents';
import { type Judgement, judgeNodes, removeTogether } from '../../forecast/shrink/shrink';
import { simulate, situationOf, taintOf } from '../../forecast/simulation';
import { SECOND } from '../../kube/duration';
import type { Strings } from '../../kube/objects';
import { CANDIDATE_TAINT, REMOVAL_TAINT } from '../../kube/taints';
import type { LivePool } from '../../model/livePool';
import { isProtected } from '../../model/protection';
import type { Snapshot } from '../../model/snapshot';
import { effectiveTuning } from '../../model/tuning';
import { describeSnapshot } from '../../state/describe';
import { finish, type Steps } from '../../steps';

export const NODE_FATES = ['kept', 'unknown', 'removing', 'candidate', 'free'] as const;

export interface AdvisedBlocker extends Blocker {
  advice?: Remedy;
}

export interface NodeExplanation extends Omit<Judgement, 'node' | 'pool'> {
  node: string;
  blockers: AdvisedBlocker[];
  pool: LivePool | null;
  /** The verdict, or what the autoscaler has marked the node for. `free` is removable, and not marked yet. */
  fate: typeof NODE_FATES[number];
  ready: boolean;
  isProtected: boolean;
  /** When it was marked. */
  since: number | null;
  /** It can go together with all other nodes of which this is true. */
  goesWithOthers: boolean;
  /** Why a removable node is not removed just now. */
  cooldown: Cooldown | null;
  /** How long it has to stay unneeded, such as `10m`. */
  unneededTime: string;
}

/** Each follows from the snapshot by default. */
export interface ExplainOptions {
  version?: string;
  flags?: Strings;
  pools?: LivePool[];
}

function fateOf({ node, verdict }: Judgement): Pick<NodeExplanation, 'fate' | 'since'> {
  const mark = taintOf(node, REMOVAL_TAINT) ?? taintOf(node, CANDIDATE_TAINT);

  if (mark) {
    return { fate: mark.key === REMOVAL_TAINT ? 'removing' : 'candidate', since: Number(mark.value) * SECOND || null };
  }

  return { fate: verdict === 'removable' ? 'free' : verdict, since: null };
}

/** `explainNodes` with a pause after each node, so that a caller can keep the page responsive. */
export function* explainNodesInSteps(snapshot: Snapshot, given: ExplainOptions): Steps<NodeExplanation[]> {
  const described = describeSnapshot(snapshot.cluster ? snapshot : { ...snapshot, origin: { native: true } });
  const { pools = described.pools, version = described.version, flags = described.installation?.flags } = given;
  const simulation = yield* simulate(situationOf({ ...described, pools, behaviour: behaviourOf(version, flags) }, snapshot));
  const judgements = yield* judgeNodes(simulation);
  const going = yield* removeTogether(simulation, judgements);
  const { adviceOn } = advisorFor(snapshot, simulation.clusterName);
  const cooldownOf = cooldowns(simulation);

  return judgements.map((judgement) => {
    const { node, pool, verdict } = judgement;
    const { fate, since } = fateOf(judgement);

    return {
      ...judgement,
      fate,
      since,
      blockers:       judgement.blockers.map((blocker) => ({ ...blocker, advice: adviceOn(blocker) })),
      node:           node.metadata.name,
      pool:           pool ?? null,
      ready:          isReady(node),
      isProtected:    isProtected(node),
      goesWithOthers: going.has(node),
      unneededTime:   effectiveTuning(isReady(node) ? 'unneededTime' : 'unreadyTime', pool, simulation.behaviour),
      cooldown:       verdict === 'removable' && fate !== 'removing' ? cooldownOf(pool) : null,
    };
  });
}

/** Every standing reason for which the autoscaler keeps each node. A node that merely waits on a timer has none. */
export const explainNodes = (snapshot: Snapshot, options: ExplainOptions = {}): NodeExplanation[] =>
  finish(explainNodesInSteps(snapshot, options));
