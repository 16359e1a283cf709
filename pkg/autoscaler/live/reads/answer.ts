import { answerFor, type ClusterAnswer, failedAnswer } from '../../domain/diagnosis/answer';
import type { Simulated } from '../../domain/diagnosis/findings/finding';
import { MINUTE } from '../../domain/kube/duration';
import { messageOf } from '../../domain/message';
import { hasMachines } from '../../domain/model/cluster';
import type { Snapshot } from '../../domain/model/snapshot';
import type { Reading } from '../../domain/reading';
import { type Autoscaling, showsAutoscaler } from '../../domain/state/describe';
import type { Part } from '../../rancher/api/inventory';
import { checkNeeds, needsMachines, needsNodes } from '../polling/needs';
import { readInventory } from './inventory';
import { readMachineGroups } from './queries';
import { priorityExpanderOf } from './snapshot';
import { stateSnapshotOf } from './stateSnapshot';
import { areAnswered } from './useAutoscaling';

/** The lists of a tab that was closed a while ago no longer tell. */
function currentLists(autoscaling: Autoscaling): Snapshot {
  const { cluster, status } = autoscaling.facts;
  const state = stateSnapshotOf(cluster);
  const isCurrent = ({ readAt, failedAt }: Reading<unknown>) => (status.readAt ?? 0) - (failedAt ?? readAt ?? 0) < MINUTE;
  const [events, fewEvents] = [readInventory(cluster, 'events'), readInventory(cluster, 'scaleEvents')];
  const ofMachines = <P extends Part>(part: P) => {
    const reading = readInventory(cluster, part);

    return isCurrent(reading) || needsMachines(autoscaling) ? reading : {};
  };
  const readings = {
    events:      isCurrent(events) && events.value ? events : fewEvents,
    machines:    ofMachines('machines'),
    machineSets: ofMachines('machineSets'),
    pods:        readInventory(cluster, 'pendingPods'),
  };
  const nodes = readInventory(cluster, 'nodes');

  return {
    ...state,
    ...Object.fromEntries(Object.entries(readings).map(([list, { value }]) => [list, value?.items])),
    ...priorityExpanderOf(autoscaling),
    nodes: isCurrent(nodes) || needsNodes(autoscaling) ? nodes.value?.items : undefined,
    reads: { ...state.reads, autoscalers: {}, ...readings },
  };
}

function isStillReading(autoscaling: Autoscaling): boolean {
  const { cluster } = autoscaling.facts;
  const groups = readMachineGroups(cluster);
  const lacksGroups = hasMachines(cluster) && !groups.value && !groups.problem;

  return cluster.ready && showsAutoscaler(autoscaling) && (lacksGroups || !areAnswered(checkNeeds(autoscaling, 'background')));
}

/** From what has been read of a cluster. Reactive, and makes no request. */
export function answerOf(autoscaling: Autoscaling, snapshot = currentLists(autoscaling), simulated?: Simulated): ClusterAnswer {
  try {
    return { ...answerFor(autoscaling, snapshot, simulated), isReading: isStillReading(autoscaling) };
  } catch (error) {
    return failedAnswer(autoscaling, messageOf(error));
  }
}
