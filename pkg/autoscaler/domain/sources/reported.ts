// Any other cluster. All that is known of its groups is what the autoscaler reports.
import { readableGroupName } from '../autoscaler/status/groupName';
import type { Group } from '../autoscaler/status/report';
import type { Cluster } from '../model/cluster';
import { barePool, type Pool } from '../model/pool';
import { PROVIDERS } from '../model/providers';
import { deploymentSwitch } from './pauseSwitches';
import type { Source } from './source';

const CLUSTER_API_GROUP = /^Machine(Deployment|Pool|Set)\//;

export function toReportedPool(group: Group, cloud: Cluster['cloud']): Pool {
  return {
    ...barePool(group.name, readableGroupName(group.name), PROVIDERS.clusterapi),
    count:     group.target,
    bounds:    { min: group.min?.toString(), max: group.max?.toString() },
    groupName: group.name,
    readOnly:  { code: CLUSTER_API_GROUP.test(group.name) ? 'not-visible' : cloud ?? 'elsewhere' },
  };
}

export const reported: Source = {
  kind:        'reported',
  applies:     () => true,
  pools:       () => [],
  pauseSwitch: deploymentSwitch,
};
