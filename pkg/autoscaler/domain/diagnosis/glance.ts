import { buildHistories } from '../autoscaler/events/sizes';
import { buildTimeline } from '../autoscaler/events/timeline';
import { membershipOf } from '../model/membership';
import type { Snapshot } from '../model/snapshot';
import type { Autoscaling } from '../state/describe';
import { findAll } from './findings';
import type { Finding } from './findings/finding';

/**
 * The worst finding that needs no simulation, from whatever of the snapshot has been read.
 * It keeps a state from looking fine in the column while the tab has something to say.
 */
export function worstFinding(autoscaling: Autoscaling, snapshot: Snapshot): Finding | null {
  const membership = membershipOf(autoscaling.pools, snapshot.machines);
  const histories = buildHistories(buildTimeline(snapshot.events ?? []), new Map(Object.entries(snapshot.sizes ?? {})));
  const [worst = null] = findAll({ autoscaling, snapshot, membership, histories, pending: [], now: Date.parse(snapshot.recordedAt) });

  return worst;
}
