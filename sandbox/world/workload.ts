// A downstream cluster: what its API serves, and an autoscaler that replays one report.
import { shiftTimes, timestamp } from '../clock';
import type { Autoscaler, Resource, Role, Snapshot } from '../types';

export interface Workload extends Pick<Snapshot, 'events' | 'nodes' | 'pods' | 'podDisruptionBudgets' | 'configMap'> {
  /** The provisioning cluster's name. */
  name: string;
  /** When `configMap` was current. It is served moved to the present, unless it is frozen. */
  reportedAt: number;
  frozen?: boolean;
  deployments: Resource[];
  /** When the autoscaler's pod will have exited, taking its ConfigMap with it. */
  stopsAt?: number;
  disconnected?: boolean;
  /** The user's role here, if it is less than elsewhere. */
  role?: Role;
  unread: string[];
}

export function currentConfigMap({ configMap, reportedAt, frozen, stopsAt = Infinity }: Workload): Resource | null {
  if (!configMap || Date.now() >= stopsAt) {
    return null;
  }

  return frozen ? configMap : { ...configMap, data: shiftTimes(configMap.data ?? {}, Date.now() - reportedAt) };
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
      creationTimestamp: timestamp(),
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
