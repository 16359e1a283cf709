import { failure, type Finding } from '../../domain/diagnosis/findings/finding';
import { worstFinding } from '../../domain/diagnosis/glance';
import { MINUTE } from '../../domain/kube/duration';
import { messageOf } from '../../domain/message';
import type { Reading } from '../../domain/reading';
import type { Autoscaling } from '../../domain/state/describe';
import type { Part } from '../../rancher/api/inventory';
import { itemsOf, readInventory } from './inventory';
import { stateSnapshotOf } from './stateSnapshot';

/** The worst finding in what has been read of a cluster. Reactive, and makes no request. */
export function findingOf(autoscaling: Autoscaling): Finding | null {
  const { cluster } = autoscaling.facts;
  const [events, scaleUps] = [readInventory(cluster, 'events'), readInventory(cluster, 'scaleUps')];
  // The lists of a tab that was closed a while ago no longer tell.
  const isCurrent = ({ readAt = 0 }: Reading<unknown>) => (autoscaling.facts.status.readAt ?? 0) - readAt < MINUTE;
  const current = <P extends Part>(part: P) => (isCurrent(readInventory(cluster, part)) ? itemsOf(cluster, part) : undefined);

  try {
    return worstFinding(autoscaling, {
      ...stateSnapshotOf(cluster),
      events:      (isCurrent(events) && events.value ? events : scaleUps).value?.items,
      nodes:       current('nodes'),
      machines:    current('machines'),
      machineSets: current('machineSets'),
    });
  } catch (error) {
    return failure(messageOf(error));
  }
}
