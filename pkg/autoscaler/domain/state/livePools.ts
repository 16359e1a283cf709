import { groupActivity } from '../autoscaler/activity';
import type { Group, Report } from '../autoscaler/status/report';
import { lastWrittenAt } from '../kube/settled';
import type { Cluster } from '../model/cluster';
import type { LivePool } from '../model/livePool';
import { hasBounds, holdOf, type Pool } from '../model/pool';
import { wholeNumber } from '../model/wholeNumber';
import { toReportedPool } from '../sources/reported';

/** The report trails a write by one loop of the autoscaler. Until then the pool's own count is newer. */
function wantedSize(pool: Pool, group: Group | null, reportedAt: number): number | null {
  const writtenAt = pool.address && lastWrittenAt(pool.address.document);
  const hasOtherBounds = wholeNumber(pool.bounds.max) !== group?.max;
  const reportTrails = hasOtherBounds || (writtenAt ?? 0) > reportedAt;
  const ownCount = pool.countManager === null ? pool.count : null;

  return (reportTrails ? ownCount : null) ?? group?.target ?? pool.count;
}

function toLivePool(pool: Pool, group: Group | null, reportedAt: number): LivePool {
  return {
    ...pool,
    group,
    autoscaled: hasBounds(pool) || !!group,
    min:        wholeNumber(pool.bounds.min ?? group?.min),
    max:        wholeNumber(pool.bounds.max ?? group?.max),
    ready:      group?.health.ready ?? null,
    wanted:     wantedSize(pool, group, reportedAt),
    activity:   group && groupActivity(group),
    hold:       holdOf(pool),
  };
}

/** Pairs pools with reported groups. A group that is no pool's gets a row of its own. */
export function livePools(pools: Pool[], report?: Report | null, cloud: Cluster['cloud'] = null): LivePool[] {
  const { groups = [], time = 0 } = report ?? {};
  const byName = new Map(groups.map((group) => [group.name, group]));
  const claimed = new Set(pools.map(({ groupName }) => groupName));
  const unclaimed = groups.filter(({ name }) => !claimed.has(name));
  // A pool whose group name is unknown cannot be told from its group, and would be listed twice.
  const distinct = pools.filter((pool) => pool.groupName || !hasBounds(pool) || !unclaimed.length);

  return [
    ...distinct.map((pool) => toLivePool(pool, byName.get(pool.groupName ?? '') ?? null, time)),
    ...unclaimed.map((group) => toLivePool(toReportedPool(group, cloud), group, time)),
  ];
}
