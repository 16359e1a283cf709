import { isSettled } from '../../kube/settled';
import { atLeast } from '../../kube/version';
import { runningProvider } from '../../sources/selfInstalled';
import { breaksDiscovery } from './badBounds';
import { editFix, forEachPool } from './finding';
import { lacksCapacity } from './fromZero';

/** A configured pool that the report lacks. Causes that have a rule of their own are left to it. */
export const unreported = forEachPool((pool, { autoscaling: { report, pools, facts }, autoscaler, now }) => {
  const otherProvider = (runningProvider(facts) ?? pool.provider) !== pool.provider;
  const explained = otherProvider || pools.some(breaksDiscovery) || (pool.count === 0 && !!pool.max && lacksCapacity(pool));

  if (report?.phase !== 'Running' || pool.group || !pool.groupName || explained) {
    return null;
  }
  if (!pool.max) {
    return { code: 'max-zero', severity: 'warning', fix: editFix(pool, 'edit') };
  }
  if (pool.min === pool.max && !atLeast(autoscaler.version, '1.30.0')) {
    return { code: 'fixed-skipped', severity: 'info' };
  }
  const paused = 'cluster.x-k8s.io/paused' in (pool.machineGroup?.metadata.annotations ?? {}) && atLeast(autoscaler.version, '1.36.0');

  // Bounds that were only just set take a loop to show.
  return pool.address && isSettled(pool.address.document, now) === false
    ? null
    : { code: 'unreported', severity: 'warning', values: { cause: paused ? 'paused' : 'other' } };
});
