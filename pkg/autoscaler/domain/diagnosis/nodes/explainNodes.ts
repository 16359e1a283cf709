import { behaviourOf } from '../../autoscaler/behaviour';
import { advisorFor } from '../../capacity/advice/advisor';
import type { Remedy } from '../../capacity/advice/remedy';
import { type Blocker, type Judgement, judgeNodesNow, simulate, type Simulation, simulationOf } from '../../forecast';
import { SECOND } from '../../kube/duration';
import { isReady, taintOf } from '../../kube/nodes';
import { type Strings, timeOf } from '../../kube/objects';
import { CANDIDATE_TAINT, REMOVAL_TAINT } from '../../kube/taints';
import type { LivePool } from '../../model/livePool';
import type { Membership } from '../../model/membership';
import { isProtected } from '../../model/protection';
import type { Snapshot } from '../../model/snapshot';
import { effectiveTuning } from '../../model/tuning';
import { briefOf } from '../../state/brief';
import { describeSnapshot } from '../../state/describe';
import { type Cooldown, cooldowns } from '../../state/removals';

export const NODE_FATES = ['kept', 'unknown', 'removing', 'candidate', 'free'] as const;

export interface AdvisedBlocker extends Blocker {
  advice?: Remedy;
}

export interface NodeExplanation extends Omit<Judgement, 'node' | 'pool'> {
  node: string;
  blockers: AdvisedBlocker[];
  overlooked: AdvisedBlocker[];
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
  /** It would go, but no autoscaler is at work. */
  isHalted: boolean;
  /** How long it has to stay unneeded, such as `10m`. */
  unneededTime: string;
}

/** Each follows from the snapshot by default. */
export interface ExplainOptions {
  version?: string;
  flags?: Strings;
  pools?: LivePool[];
}

/** A candidate's taint can be left over, from before something came to keep the node. */
function fateOf({ node, verdict }: Judgement, { machineOf }: Membership): Pick<NodeExplanation, 'fate' | 'since'> {
  const mark = taintOf(node, REMOVAL_TAINT) ?? (verdict !== 'kept' && taintOf(node, CANDIDATE_TAINT));
  const deletedAt = timeOf(machineOf(node)?.metadata.deletionTimestamp);

  if (deletedAt) {
    return { fate: 'removing', since: deletedAt };
  }
  if (mark) {
    return { fate: mark.key === REMOVAL_TAINT ? 'removing' : 'candidate', since: Number(mark.value) * SECOND || null };
  }

  return { fate: verdict === 'removable' ? 'free' : verdict, since: null };
}

export function explainNodesIn(simulation: Simulation): NodeExplanation[] {
  const { snapshot, behaviour, membership, clusterName } = simulation;
  const judgements = judgeNodesNow(simulation);
  const going = new Set(judgements.some(({ verdict }) => verdict === 'removable') ? simulate(simulation).removed : []);
  const { adviceOn } = advisorFor(snapshot, clusterName);
  const advised = (blockers: Blocker[]) => blockers.map((blocker) => ({ ...blocker, advice: adviceOn(blocker, blockers) }));
  const cooldownOf = cooldowns(snapshot, behaviour, membership);

  return judgements.map((judgement) => {
    const { node, pool, verdict } = judgement;
    const { fate, since } = fateOf(judgement, membership);

    return {
      ...judgement,
      fate,
      since,
      blockers:       advised(judgement.blockers),
      overlooked:     advised(judgement.overlooked),
      doubts:         verdict === 'unknown' ? judgement.doubts : [],
      node:           node.metadata.name,
      pool:           pool ?? null,
      ready:          isReady(node),
      isProtected:    isProtected(node),
      goesWithOthers: going.has(node.metadata.name),
      isHalted:       verdict === 'removable' && simulation.isHalted && !membership.machineOf(node)?.metadata.deletionTimestamp,
      unneededTime:   effectiveTuning(isReady(node) ? 'unneededTime' : 'unreadyTime', pool, behaviour),
      cooldown:       verdict === 'removable' && fate !== 'removing' ? cooldownOf(pool) : null,
    };
  });
}

/** Every standing reason for which the autoscaler keeps each node. A node that merely waits on a timer has none. */
export function explainNodes(snapshot: Snapshot, given: ExplainOptions = {}): NodeExplanation[] {
  const described = describeSnapshot(snapshot.cluster ? snapshot : { ...snapshot, origin: { native: true } });
  const { pools = described.pools, version = described.version, flags = described.installation?.flags } = given;

  return explainNodesIn(simulationOf(briefOf({ ...described, pools, behaviour: behaviourOf(version, flags) }, snapshot), snapshot));
}
