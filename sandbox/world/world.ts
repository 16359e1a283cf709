// Every cluster in the sandbox, and how a snapshot becomes one.
import { createHash } from 'node:crypto';
import { shiftSizes, shiftTimes } from '../clock';
import { HOSTS, type HostVersion } from '../hosts';
import { type Autoscaler, poolsOf, type Resource, type Role, type Snapshot, WORKLOAD_LISTS } from '../types';
import { managementCluster, provisioningCluster, settledStatus } from './clusterObjects';
import { PAUSED, TYPES, WORKSPACE } from './names';
import { poolsFrom, rehome } from './rehome';
import { Store } from './store';
import { autoscalerDeployment, autoscalerPod, type Workload } from './workload';

export interface Settings {
  host: HostVersion;
  role: Role;
  prime: boolean;
  /** The feature flag `cluster-autoscaling`. */
  feature: boolean;
  /** False where Rancher was started without a chart repository for the autoscaler. */
  chartRepository?: boolean;
  /** How long an autoscaler's pod takes to exit. */
  shutdownMs?: number;
  /** How long a new pod takes to report. */
  startupMs?: number;
  /** How long a running autoscaler takes to report a change. */
  loopMs?: number;
  /** How long a watch lasts, if not as long as it asks. */
  watchMs?: number;
  /** How long a new cluster takes to come up. */
  provisionMs?: number;
}

export type Traits = Pick<Workload, 'frozen' | 'disconnected' | 'unprovisioned' | 'clockAheadMs' | 'role' | 'services'>;

export const RANCHERS_AUTOSCALER: Autoscaler = {
  namespace: 'kube-system',
  name:      'cluster-autoscaler',
  version:   '1.31.5',
  flags:     { 'cloud-provider': 'clusterapi' },
  replicas:  1,
  byRancher: true,
};

const CAPI_LISTS = {
  machineDeployments: [TYPES.machineDeployment, 'MachineDeployment'],
  machinePools:       [TYPES.machinePool, 'MachinePool'],
  controlPlanes:      [TYPES.controlPlane, 'KubeadmControlPlane'],
  machineSets:        [TYPES.machineSet, 'MachineSet'],
  machines:           [TYPES.machine, 'Machine'],
} as const;

export const managementIdOf = (name: string): string =>
  name === 'local' ? name : `c-m-${ createHash('sha256').update(name).digest('hex').slice(0, 8) }`;

export const hasBoundFields = (cluster: Resource): boolean => poolsOf(cluster).some((pool) => pool.autoscalingMaxSize !== undefined);

export class World {
  readonly store = new Store();
  /** By management id. */
  readonly workloads = new Map<string, Workload>();
  readonly settings: Settings;
  /** The user's login has expired. */
  loggedOut = false;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  get runsAutoscalers(): boolean {
    const { feature, prime, host, chartRepository = true } = this.settings;

    return feature && chartRepository && (prime || !HOSTS[host].primeOnly);
  }

  cluster(name: string): Resource | undefined {
    return this.store.get(TYPES.cluster, `${ WORKSPACE }/${ name }`);
  }

  workload(name: string): Workload | undefined {
    return this.workloads.get(managementIdOf(name));
  }

  ownedBy(type: string, name: string): Resource[] {
    return this.store.list(type).filter(({ spec }) => spec?.clusterName === name);
  }

  /** Adds the snapshot as the cluster `name`, with its clock moved to now. Adding a name again replaces its objects. */
  add(name: string, recorded: Snapshot, given: Traits = {}): void {
    const { ready = true, unprovisioned } = recorded.origin ?? {};
    const traits = { disconnected: !ready && !unprovisioned, unprovisioned, ...given };

    if (this.workload(name)) {
      this.removeMachines(name);
    }
    const shift = Date.now() - Date.parse(recorded.recordedAt);
    const isTaken = (object: string) => Object.values(CAPI_LISTS).some(([type]) => this.store.get(type, `${ WORKSPACE }/${ object }`));
    const snapshot = rehome({ ...shiftTimes(recorded, shift), sizes: shiftSizes(recorded.sizes, shift) }, name, isTaken);
    const cluster = provisioningCluster(
      name,
      managementIdOf(name),
      snapshot.cluster ?? { spec: { rkeConfig: { machinePools: poolsFrom(snapshot) } } },
      !traits.unprovisioned,
    );
    const origin = { native: !poolsOf(cluster).length && snapshot.machineDeployments.length > 0, ...snapshot.origin };

    for (const [list, [type, kind]] of Object.entries(CAPI_LISTS)) {
      snapshot[list as keyof typeof CAPI_LISTS].forEach((object) =>
        this.store.put(type, {
          kind,
          status:     settledStatus(object.spec?.replicas),
          ...object,
          apiVersion: this.apiVersionOf(type, object),
        }),
      );
    }
    // Rancher makes a Cluster API Cluster for each cluster that it provisions.
    if (origin.native || poolsOf(cluster).length) {
      const metadata = { ...snapshot.nativeCluster?.metadata, name, namespace: WORKSPACE };

      this.store.put(TYPES.nativeCluster, { apiVersion: this.apiVersionOf(TYPES.nativeCluster), kind: 'Cluster', metadata });
    }
    poolsOf(cluster).forEach(({ machineConfigRef }) => this.store.put(TYPES.machineConfig, {
      kind:     'ExampleConfig',
      metadata: { name: machineConfigRef?.name ?? '', namespace: WORKSPACE },
      size:     'large',
    }));
    this.workloads.set(managementIdOf(name), this.workloadOf(cluster, snapshot, traits));
    this.store.put(TYPES.cluster, cluster);
    this.store.put(TYPES.managementCluster, managementCluster(cluster, { ...snapshot, origin }, traits));
  }

  /** What the page of each replayed snapshot had seen, as the extension keeps it in the session's storage. */
  keptSizes(): Record<string, string> {
    const replayed = [...this.workloads].filter(([, { sizes }]) => sizes);

    return Object.fromEntries(replayed.map(([id, { sizes }]) => [`autoscaler-ui/sizes/${ id }`, JSON.stringify(sizes)]));
  }

  remove(name: string): void {
    this.removeMachines(name);
    this.workloads.delete(managementIdOf(name));
    this.store.remove(TYPES.cluster, `${ WORKSPACE }/${ name }`);
    this.store.remove(TYPES.nativeCluster, `${ WORKSPACE }/${ name }`);
    this.store.remove(TYPES.managementCluster, managementIdOf(name));
  }

  /** An object keeps an older version that it was recorded in, since the sandbox converts nothing. */
  apiVersionOf(type: string, object?: Resource): string {
    const group = type.slice(0, type.lastIndexOf('.'));
    const isOlder = String(object?.apiVersion).endsWith('v1beta1');

    return `${ group }/${ isOlder ? 'v1beta1' : HOSTS[this.settings.host].capi }`;
  }

  private removeMachines(name: string): void {
    Object.values(CAPI_LISTS).forEach(([type]) =>
      this.ownedBy(type, name).forEach(({ metadata }) => this.store.remove(type, `${ WORKSPACE }/${ metadata.name }`)),
    );
  }

  private workloadOf(cluster: Resource, snapshot: Snapshot, traits: Traits): Workload {
    const { pods, configMap, unread = {}, autoscalerVersion: version = RANCHERS_AUTOSCALER.version } = snapshot;
    const lists = Object.fromEntries(WORKLOAD_LISTS.map((list) => [
      list,
      snapshot[list],
    ])) as Pick<Snapshot, (typeof WORKLOAD_LISTS)[number]>;
    const paused = !!cluster.metadata.annotations?.[PAUSED];
    const listed = snapshot.autoscalers ?? (hasBoundFields(cluster) ? [{ ...RANCHERS_AUTOSCALER, version, replicas: paused ? 0 : 1 }] : []);
    // With the feature off, Rancher has uninstalled its own.
    const autoscalers = listed.filter(({ byRancher }) => !byRancher || this.runsAutoscalers);
    const ownPods = new Map(autoscalers.map(autoscalerPod).map((pod) => [pod.metadata.name, pod]));
    const isUninstalled = listed.length > 0 && !autoscalers.length;
    const isStopped = autoscalers.length > 0 && autoscalers.every(({ replicas }) => replicas === 0);

    return {
      ...traits,
      ...lists,
      unread,
      sizes:       snapshot.sizes,
      name:        cluster.metadata.name,
      reportedAt:  Date.now(),
      configMap:   isUninstalled ? null : configMap,
      stopsAt:     isStopped ? 0 : undefined,
      deployments: autoscalers.map(autoscalerDeployment),
      pods:        [
        // A snapshot's pods have no container states, so the autoscaler's own would lose its crash.
        ...pods.map((pod) => ({ ...pod, ...ownPods.has(pod.metadata.name) && { status: ownPods.get(pod.metadata.name)?.status } })),
        ...[...ownPods.values()].filter(({ metadata }) => !pods.some((pod) => pod.metadata.name === metadata.name)),
      ],
    };
  }
}
