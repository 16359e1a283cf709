import { PROVIDERS, providersWithBounds } from '../../sources/providers';
import { hasBoundFields, rancherPoolsOf } from '../../sources/rancherPools';
import { runningProvider } from '../../sources/selfInstalled';
import { type Finding, type Rule } from './finding';

/** Bounds written for one provider while another runs. With no autoscaler at all, the state says so. */
export const unreadBounds: Rule = ({ autoscaling: { facts, kind } }) => {
  const flagged = facts.installations?.flatMap(({ flags }) => flags['cloud-provider'] ?? []) ?? [];
  const running = flagged.length ? flagged : [runningProvider(facts)?.name ?? (kind === 'rancher-managed' ? 'clusterapi' : [])].flat();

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
