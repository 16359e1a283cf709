// Any other cluster. All that is known of its groups is what the autoscaler reports.
import { readableGroupName } from '../status/groupName';
import type { Group } from '../status/report';
import { deploymentSwitch } from './pauseSwitches';
import { PROVIDERS } from './providers';
import { barePool, type Cluster, type Pool, type Source } from './source';

export function toReportedPool(group: Group, cloud: Cluster['cloud']): Pool {
  return {
    ...barePool(group.name, readableGroupName(group.name), PROVIDERS.clusterapi),
    count:     group.target,
    bounds:    { min: group.min?.toString(), max: group.max?.toString() },
    groupName: group.name,
    readOnly:  { code: cloud ?? 'elsewhere' },
  };
}

export const reported: Source = {
  kind:        'reported',
  applies:     () => true,
  pools:       () => [],
  pauseSwitch: deploymentSwitch,
};
