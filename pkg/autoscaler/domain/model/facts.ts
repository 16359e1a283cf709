import { readStatus, type Status } from '../autoscaler/status/parseStatus';
import { type MachineGroup, poolsIn } from '../kube/clusterObjects';
import { isKarpenters } from '../kube/karpenter';
import type { KubeObject, Pod } from '../kube/objects';
import { isUnschedulable } from '../kube/pods';
import type { Reading } from '../reading';
import type { Cluster, Management } from './cluster';
import { impliedCluster } from './impliedCluster';
import type { Installation } from './installation';
import type { ProviderName } from './providers';
import { type AutoscalerRecord, GROUP_KINDS, type Snapshot } from './snapshot';

/** What a snapshot says of a cluster's autoscaling, ready to be interpreted. Null is "not known", never "none". */
export interface Facts {
  cluster: Cluster;
  management: Management;
  /** A null value means that there is no status ConfigMap. */
  status: Reading<Status | null>;
  /** MachineDeployments, MachinePools and KubeadmControlPlanes. */
  machineGroups: MachineGroup[] | null;
  machineGroupsReadAt?: number;
  installations: Installation[] | null;
  /** The Cluster API Cluster of a native cluster. */
  nativeCluster?: KubeObject | null;
  /** The pods for which the scheduler has found no node, and the time by which to judge how long they have waited. */
  refused?: { pods: Pod[]; at: number };
  /** Karpenter has made some of the nodes. */
  hasKarpenter?: boolean;
  rancherVersion?: string;
  autoscalerVersion?: string;
  /** When this page saw a pause end, by the cluster's clock. */
  resumedAt?: number;
  /** The user's answer, where nothing else tells the provider. */
  chosenProvider?: ProviderName;
}

/** What a file does not forbid is allowed, so that its findings have their fixes. */
const withRights = <T extends KubeObject>(object: T): T => ({ writable: true, ...object });

function machineGroupsOf(snapshot: Snapshot): MachineGroup[] | null {
  const lists = Object.entries(GROUP_KINDS).map(([list, kind]) => ({ kind, groups: snapshot[list as keyof typeof GROUP_KINDS] }));

  if (!lists.some(({ groups }) => groups)) {
    return null;
  }

  return lists.flatMap(({ kind, groups = [] }) => groups.map((group) => withRights({ ...group, kind })));
}

function installationOf({ namespace, name, ...known }: AutoscalerRecord): Installation {
  return {
    target:        { kind: 'Deployment', namespace, name, clusterId: '' },
    writable:      true,
    image:         '',
    version:       null,
    flags:         {},
    replicas:      1,
    readyReplicas: known.pod?.failure ? 0 : known.replicas ?? 1,
    selector:      {},
    note:          null,
    byRancher:     false,
    remote:        false,
    pod:           null,
    ...known,
  };
}

function clusterOf({ origin = {}, cluster, machineDeployments, machinePools }: Snapshot): Cluster {
  const object = withRights(cluster ?? impliedCluster([...machineDeployments ?? [], ...machinePools ?? []]));
  const { namespace = '', name } = object.metadata;
  const isNative = origin.native ?? (!cluster && !poolsIn(object).length && !!(machineDeployments?.length || machinePools?.length));

  return {
    object,
    id:                origin.id ?? `${ namespace }/${ name }`,
    managementId:      origin.managementId ?? '',
    name:              origin.name ?? name,
    ready:             origin.ready ?? true,
    unprovisioned:     origin.unprovisioned,
    kubernetesVersion: origin.kubernetesVersion ?? object.spec?.kubernetesVersion ?? null,
    cloud:             origin.cloud ?? null,
    nativeOwner:       origin.nativeOwner ?? (isNative ? { namespace, name } : null),
  };
}

export function factsOf(snapshot: Snapshot): Facts {
  const { configMap, origin, reads, nativeCluster, autoscalerVersion, resumedAt } = snapshot;
  const recordedAt = Date.parse(snapshot.recordedAt);
  const status = configMap === undefined ? {} : { value: configMap && readStatus(configMap), readAt: recordedAt };

  return {
    resumedAt,
    autoscalerVersion,
    cluster:             clusterOf(snapshot),
    management:          origin?.management ?? 'available',
    rancherVersion:      origin?.rancherVersion,
    status:              { ...status, ...reads?.configMap },
    machineGroups:       machineGroupsOf(snapshot),
    machineGroupsReadAt: reads?.machineDeployments?.readAt ?? recordedAt,
    installations:       snapshot.autoscalers?.map(installationOf) ?? null,
    refused:             snapshot.pods && { pods: snapshot.pods.filter(isUnschedulable), at: recordedAt },
    hasKarpenter:        snapshot.hasKarpenter || !!snapshot.nodes?.some(isKarpenters),
    nativeCluster:       nativeCluster && withRights(nativeCluster),
  };
}
