import { simulationOf } from '../forecast';
import type { Message } from '../message';
import type { LivePool } from '../model/livePool';
import type { Snapshot } from '../model/snapshot';
import { briefOf } from '../state/brief';
import { describeSnapshot } from '../state/describe';
import type { State } from '../state/states';
import { answerFor } from './answer';
import type { Finding } from './findings/finding';
import { explainNodesIn, type NodeExplanation } from './nodes/explainNodes';
import type { PendingWorkload } from './pending/explainPending';
import { simulateFor } from './simulated';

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
  const simulation = simulationOf(briefOf(autoscaling, snapshot), snapshot);
  const simulated = simulateFor(simulation);
  const { findings } = answerFor(autoscaling, snapshot, simulated);

  return { state, cause, pools, findings, pending: simulated.pending, nodes: explainNodesIn(simulation) };
}
