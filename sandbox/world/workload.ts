// A downstream cluster: what its API serves, and an autoscaler that replays one report.
import type { Exchange } from '../api/prometheus';
import { shiftTimes, timestamp } from '../clock';
import type { Autoscaler, Resource, Role, Snapshot, Unread, WORKLOAD_LISTS } from '../types';

export interface Workload extends Pick<Snapshot, (typeof WORKLOAD_LISTS)[number] | 'configMap' | 'sizes'> {
  /** The provisioning cluster's name. */
  name: string;
  /** When `configMap` was current. It is served moved to the present, unless it is frozen. */
  reportedAt: number;
  frozen?: boolean;
  /** The report from before the last write, which stands until the autoscaler's next loop. */
  lagging?: { configMap: Resource | null; until: number };
  deployments: Resource[];
  services?: Resource[];
  /** What its Prometheus answers, if not what was recorded. */
  exchanges?: Exchange[];
  /** When the autoscaler's pod will have exited, taking its ConfigMap with it. */
  stopsAt?: number;
  /** When its new pod will first report. */
  startsAt?: number;
  disconnected?: boolean;
  unprovisioned?: boolean;
  /** How far this cluster's clock is ahead of Rancher's. */
  clockAheadMs?: number;
  /** The user's role here, if it is less than elsewhere. */
  role?: Role;
  unread: Record<string, Unread>;
}

export function currentConfigMap(workload: Workload): Resource | null {
  const { reportedAt, frozen, lagging, startsAt = 0, stopsAt = Infinity, clockAheadMs = 0 } = workload;
  const now = Date.now();
  const { configMap } = lagging && now < lagging.until ? lagging : workload;

  if (!configMap || now < startsAt || now >= stopsAt) {
    return null;
  }

  return frozen ? configMap : { ...configMap, data: shiftTimes(configMap.data ?? {}, now + clockAheadMs - reportedAt) };
}

export function autoscalerDeployment({ namespace, name, version, flags, replicas, byRancher, note, pod }: Autoscaler): Resource {
  const labels = { 'app.kubernetes.io/instance': name };
  const container = {
    name:    'cluster-autoscaler',
    image:   `example.com/cluster-autoscaler:${ version ? `v${ version }` : 'latest' }`,
    command: ['./cluster-autoscaler', ...Object.entries(flags).map(([flag, value]) => `--${ flag }=${ value }`)],
    env:     [{ name: 'API_TOKEN', value: 'not-for-export' }],
  };

  return {
    apiVersion: 'apps/v1',
    kind:       'Deployment',
    metadata:   {
      name,
      namespace,
      uid:             `${ namespace }-${ name }`,
      resourceVersion: '1',
      labels:          { ...labels, ...(note && { 'autoscaler-ui/paused': 'true' }) },
      ...(note && { annotations: { 'autoscaler-ui/pause': JSON.stringify({ v: 1, ...note }) } }),
    },
    spec: {
      replicas,
      selector: { matchLabels: labels },
      template: {
        metadata: { labels },
        spec:     {
          containers: [container],
          ...(byRancher && { volumes: [{ name: 'kubeconfig', secret: { secretName: 'mgmt-kubeconfig' } }] }),
        },
      },
    },
    status: { readyReplicas: pod?.failure ? 0 : replicas },
  };
}

/** Bound to no recorded node, so that it changes no verdict. */
export function autoscalerPod({ namespace, name, pod }: Autoscaler): Resource {
  return {
    metadata: {
      name:              pod?.name ?? `${ name }-7d9c5-x2x4p`,
      namespace,
      creationTimestamp: timestamp(60 * 60_000),
      labels:            { 'app.kubernetes.io/instance': name },
    },
    spec:   { nodeName: 'elsewhere', containers: [] },
    status: {
      phase:             'Running',
      containerStatuses: [
        { restartCount: pod?.restarts ?? 0, state: pod?.failure ? { waiting: { reason: pod.failure } } : { running: {} } },
      ],
    },
  };
}
