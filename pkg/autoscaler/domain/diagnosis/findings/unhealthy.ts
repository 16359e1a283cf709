import type { Health } from '../../autoscaler/status/report';
import { type Fix, forEachPool, type Rule } from './finding';

const fix: Fix = { action: 'view-nodes', label: 'view-nodes' };
const counts = ({ ready, registered }: Health, wanted = registered) => ({ ready: ready ?? '?', total: wanted ?? '?' });

export const clusterUnhealthy: Rule = ({ autoscaling }) => {
  const health = autoscaling.report?.health;

  return health?.status === 'Unhealthy' ? [{ code: 'cluster-unhealthy', severity: 'error', values: counts(health), fix }] : [];
};

export const poolUnhealthy = forEachPool(({ activity, group }) => (
  group && activity === 'unhealthy' ? { code: 'pool-unhealthy', severity: 'error', values: counts(group.health, group.target), fix } : null
));
