import type { Group, Report, Sections } from './status/report';

/** What a running autoscaler can be doing. The first that applies wins, for a pool and for a cluster. */
export const ACTIVITIES = ['unhealthy', 'backoff', 'scaling-up', 'scaling-down', 'at-max', 'steady'] as const;
export type Activity = (typeof ACTIVITIES)[number];

function sectionActivity({ health, scaleUp, scaleDown }: Sections): Activity {
  if (health.status === 'Unhealthy' || scaleUp.status === 'Unhealthy') {
    return 'unhealthy';
  }
  if (scaleUp.status === 'Backoff') {
    return 'backoff';
  }
  if (scaleUp.status === 'InProgress') {
    return 'scaling-up';
  }

  return scaleDown.status === 'CandidatesPresent' ? 'scaling-down' : 'steady';
}

/** With min = max a pool is fixed on purpose. */
export const isGroupAtMax = ({ min, max, target }: Group): boolean => max !== null && target !== null && target >= max && min !== max;

export function groupActivity(group: Group): Activity {
  const activity = sectionActivity(group);

  return activity === 'steady' && isGroupAtMax(group) ? 'at-max' : activity;
}

/** Rolled up from the groups, since the cluster-wide block says Healthy all through a backoff. */
export function clusterActivity(report: Report): Activity {
  const all = new Set([sectionActivity(report), ...report.groups.map(groupActivity)]);

  return ACTIVITIES.find((activity) => all.has(activity)) ?? 'steady';
}
