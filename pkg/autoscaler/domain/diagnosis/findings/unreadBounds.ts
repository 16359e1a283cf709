import { PROVIDERS, providersWithBounds } from '../../model/providers';
import { hasBoundFields, rancherPoolsOf } from '../../sources/rancherPools';
import { runningProviderNames } from '../../sources/selfInstalled';
import type { Finding, Rule } from './finding';

/** Bounds written for one provider while another runs. With no autoscaler at all, the state says so. */
export const unreadBounds: Rule = ({ autoscaling: { facts, kind } }) => {
  const seen = runningProviderNames(facts);
  const running = !seen.length && kind === 'rancher-managed' ? [PROVIDERS.clusterapi.name] : seen;

  return rancherPoolsOf(facts.cluster).flatMap((pool): Finding[] => {
    const meantFor = [
      ...(hasBoundFields(pool) ? [PROVIDERS.clusterapi] : []),
      ...providersWithBounds(pool.machineDeploymentAnnotations),
    ].map(({ name }) => name);
    const isUnread = running.length && meantFor.length && !meantFor.some((name) => running.includes(name));

    return isUnread
      ? [{ code: 'unread-bounds', severity: 'warning', values: { pool: pool.name, meantFor: meantFor[0], running: running[0] } }]
      : [];
  });
};
