import { isSettled } from '../../kube/settled';
import { runningProvider } from '../../sources/selfInstalled';
import { breaksDiscovery } from './badBounds';
import { editFix, forEachPool, type Rule } from './finding';
import { lacksCapacity } from './fromZero';

/** A configured pool that the report lacks. Causes that have a rule of their own are left to it. */
export const unreported = forEachPool((pool, { autoscaling, now }) => {
  const { pools, facts, behaviour } = autoscaling;
  const otherProvider = (runningProvider(facts) ?? pool.provider) !== pool.provider;
  const explained = otherProvider || pools.some(breaksDiscovery) || (pool.count === 0 && !!pool.max && lacksCapacity(pool));

  if (autoscaling.report?.phase !== 'Running' || pool.group || !pool.groupName || explained) {
    return null;
  }
  if (pool.max === null || (pool.min === null && pool.provider.name === 'rancher')) {
    return { code: 'unreported', severity: 'warning', values: { cause: 'bound' }, fix: editFix(pool, 'edit') };
  }
  if (pool.max === 0) {
    return { code: 'max-zero', severity: 'warning', fix: editFix(pool, 'edit') };
  }
  if (pool.min === pool.max && !behaviour.listsFixedGroups) {
    return { code: 'fixed-skipped', severity: 'info' };
  }
  const paused = 'cluster.x-k8s.io/paused' in (pool.machineGroup?.metadata.annotations ?? {}) && behaviour.skipsPausedGroups;

  // Bounds that were only just set take a loop to show.
  return pool.address && isSettled(pool.address.document, facts.machineGroupsReadAt ?? now) === false
    ? null
    : { code: 'unreported', severity: 'warning', values: { cause: paused ? 'paused' : 'other' } };
});

/** It runs and reports Healthy, yet has nothing to scale. Where pools have bounds, `unreported` says more. */
export const noGroups: Rule = ({ autoscaling }) => {
  const isIdle = autoscaling.report?.phase === 'Running' && !autoscaling.pools.some(({ autoscaled }) => autoscaled);

  return isIdle && !autoscaling.pause.paused && { code: 'no-groups', severity: 'warning' };
};
