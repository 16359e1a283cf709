import { simulationOf, situationOf } from '../forecast';
import type { Message } from '../message';
import type { LivePool } from '../model/livePool';
import type { Snapshot } from '../model/snapshot';
import { describeSnapshot } from '../state/describe';
import type { State } from '../state/states';
import { diagnose } from './diagnose';
import type { Finding } from './findings/finding';
import { explainNodesIn, type NodeExplanation } from './nodes/explainNodes';
import type { PendingWorkload } from './pending/explainPending';

export interface Explanation {
  state: State;
  cause: Message | null;
  pools: LivePool[];
  findings: Finding[];
  pending: PendingWorkload[];
  nodes: NodeExplanation[];
}

/** What the tab shows of a snapshot, at the time that it was taken. */
export function explainSnapshot(snapshot: Snapshot): Explanation {
  const autoscaling = describeSnapshot(snapshot);
  const { state, cause, pools } = autoscaling;
  const simulation = simulationOf(situationOf(autoscaling, snapshot));
  const { findings, pending } = diagnose(autoscaling, snapshot, undefined, simulation);

  return { state, cause, pools, findings, pending, nodes: explainNodesIn(simulation) };
}
