import { isSettled } from '../../kube/settled';
import { atLeast } from '../../kube/version';
import { runningProvider } from '../../sources/selfInstalled';
import { breaksDiscovery } from './badBounds';
import { currentReport, editFix, forEachPool, type Rule } from './finding';
import { lacksCapacity } from './fromZero';

/** A configured pool that the report lacks. Causes that have a rule of their own are left to it. */
export const unreported = forEachPool((pool, { autoscaling, autoscaler, now }) => {
  const { pools, facts } = autoscaling;
  const otherProvider = (runningProvider(facts) ?? pool.provider) !== pool.provider;
  const explained = otherProvider || pools.some(breaksDiscovery) || (pool.count === 0 && !!pool.max && lacksCapacity(pool));

  if (currentReport(autoscaling)?.phase !== 'Running' || pool.group || !pool.groupName || explained) {
    return null;
  }
  if (pool.max === null || (pool.min === null && pool.provider.name === 'rancher')) {
    return { code: 'unreported', severity: 'warning', values: { cause: 'bound' }, fix: editFix(pool, 'edit') };
  }
  if (pool.max === 0) {
    return { code: 'max-zero', severity: 'warning', fix: editFix(pool, 'edit') };
  }
  if (pool.min === pool.max && !atLeast(autoscaler.version, '1.30.0')) {
    return { code: 'fixed-skipped', severity: 'info' };
  }
  const paused = 'cluster.x-k8s.io/paused' in (pool.machineGroup?.metadata.annotations ?? {}) && atLeast(autoscaler.version, '1.36.0');

  // Bounds that were only just set take a loop to show.
  return pool.address && isSettled(pool.address.document, facts.machineGroupsReadAt ?? now) === false
    ? null
    : { code: 'unreported', severity: 'warning', values: { cause: paused ? 'paused' : 'other' } };
});

/** It runs and reports Healthy, yet has nothing to scale. Where pools have bounds, `unreported` says more. */
export const noGroups: Rule = ({ autoscaling }) => {
  const isIdle = currentReport(autoscaling)?.phase === 'Running' && !autoscaling.pools.some(({ autoscaled }) => autoscaled);

  return isIdle && !autoscaling.pause.paused ? [{ code: 'no-groups', severity: 'warning' }] : [];
};
