// "Download snapshot". The format is in docs/formats.md.
import type { Snapshot } from '../model/snapshot';
import type { Autoscaling } from '../state/describe';
import { type AllowedKind, keepAllowed } from './allowList';

const FORMAT_VERSION = 1;

/** `allPods` tells whether `snapshot.pods` is complete, or only what the pending pods' diagnosis needs. */
export function exportSnapshot({ facts }: Autoscaling, snapshot: Snapshot, allPods: boolean): object {
  const { cluster, management, machineGroups, installations } = facts;
  const groupsOf = (kind: string) => machineGroups?.filter((group) => group.kind === kind);
  const lists: [name: string, kind: AllowedKind, items: unknown[] | undefined][] = [
    ['events', 'event', snapshot.events],
    ['nodes', 'node', snapshot.nodes],
    ['pods', 'pod', snapshot.pods],
    ['podDisruptionBudgets', 'budget', snapshot.podDisruptionBudgets],
    ['machineDeployments', 'machineGroup', groupsOf('MachineDeployment')],
    ['machinePools', 'machineGroup', groupsOf('MachinePool')],
    ['controlPlanes', 'machineGroup', groupsOf('KubeadmControlPlane')],
    ['machineSets', 'machineGroup', snapshot.machineSets],
    ['machines', 'machine', snapshot.machines],
  ];

  return {
    formatVersion: FORMAT_VERSION,
    recordedAt:    snapshot.recordedAt,
    origin:        { management, cloud: cluster.cloud, native: !!cluster.nativeOwner, kubernetesVersion: cluster.kubernetesVersion },
    unread:        [
      ...lists.filter(([, , items]) => !items).map(([name]) => name),
      ...(allPods ? [] : ['runningPods']), ...(installations ? [] : ['deployments']),
      ...(facts.status.value === undefined ? ['configMap'] : []),
    ],
    cluster:     keepAllowed('cluster', cluster.object),
    configMap:   keepAllowed('configMap', snapshot.configMap),
    autoscalers: (installations ?? []).map(({ target: { namespace, name }, version, flags, replicas, note, byRancher, pod }) => ({
      namespace,
      name,
      version,
      flags,
      replicas,
      note,
      byRancher,
      pod,
    })),
    ...Object.fromEntries(lists.map(([name, kind, items]) => [name, keepAllowed(kind, items ?? [])])),
  };
}
