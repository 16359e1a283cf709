import { type Deployment, type Pod, type Strings, timeOf } from '../kube/objects';
import { plainVersion } from '../kube/version';
import { type PauseNote, readPauseNote } from './notes';
import type { Target } from './patch';

/** An autoscaler's Deployment. */
export interface Installation {
  target: Target;
  writable: boolean;
  image: string;
  version: string | null;
  /** Only those in `KNOWN_FLAGS`: others can hold secrets. One whose value is a variable counts as unset. */
  flags: Strings;
  replicas: number;
  readyReplicas: number;
  selector: Strings;
  note: PauseNote | null;
  byRancher: boolean;
  /** It scales a cluster other than the one that it runs in. */
  remote: boolean;
  /** Its pod, where that was looked up. */
  pod: { name: string; failure: string | null; restarts: number; createdAt?: number | null } | null;
}

const KNOWN_FLAGS = [
  'cloud-provider',
  'namespace',
  'status-config-map-name',
  'write-status-configmap',
  'node-group-auto-discovery',
  'expander',
  'scan-interval',
  'max-nodes-total',
  'max-node-provision-time',
  'expendable-pods-priority-cutoff',
  'scale-down-enabled',
  'scale-down-delay-after-add',
  'scale-down-utilization-threshold',
  'scale-down-gpu-utilization-threshold',
  'scale-down-unneeded-time',
  'scale-down-unready-time',
  'ignore-daemonsets-utilization',
  'ignore-mirror-pods-utilization',
  'skip-nodes-with-system-pods',
  'skip-nodes-with-local-storage',
  'skip-nodes-with-custom-controller-pods',
  'blocking-system-pod-distruption-timeout',
];

const IMAGE = /(^|[/-])cluster-autoscaler(-amd64|-arm64)?([:@]|$)/;

/** Reads `--flag=value`, `--flag value` and a bare `--flag`, also inside a shell command. */
function parseFlags(words: string[]): Strings {
  const line = words.join(' ');

  return Object.fromEntries([...line.matchAll(/(?:^|\s)--?([\w-]+)(?:=(\S*)|\s+([^\s\\-]\S*))?/g)]
    .map(([, flag, attached, next]) => [flag, (attached ?? next ?? 'true').replace(/^(["'])(.*)\1$/, '$2')]));
}

export function toInstallation(deployment: Deployment, clusterId?: string): Installation | null {
  const { metadata, spec, status } = deployment;

  for (const { image = '', command = [], args = [] } of spec?.template?.spec?.containers ?? []) {
    const flags = parseFlags([...command, ...args]);
    // RKE2 runs the cluster-proportional-autoscaler for its DNS from an image named `hardened-cluster-autoscaler`.
    const isProportional = 'target' in flags || command.join().includes('proportional');

    if (!isProportional && (IMAGE.test(image) || /(^|\/)cluster-autoscaler$/.test(command[0] ?? ''))) {
      return {
        image,
        target:   { kind: 'Deployment', namespace: metadata.namespace ?? '', name: metadata.name, clusterId },
        writable: !!deployment.writable,
        version:  plainVersion(/:([^:/]+)$/.exec(image.split('@')[0])?.[1]),
        flags:    Object.fromEntries(
          Object.entries(flags).filter(([flag, value]) => KNOWN_FLAGS.includes(flag) && !value.includes('$')),
        ),
        replicas:      spec?.replicas ?? 1,
        readyReplicas: status?.readyReplicas ?? 0,
        selector:      spec?.selector?.matchLabels ?? {},
        note:          readPauseNote(metadata.annotations),
        byRancher:     !!spec?.template?.spec?.volumes?.some(({ secret }) => secret?.secretName === 'mgmt-kubeconfig'),
        remote:        !!flags.kubeconfig,
        pod:           null,
      };
    }
  }

  return null;
}

/** Whether an autoscaler in the management cluster is the one for this Cluster API cluster. */
export function discoversCluster({ remote, flags }: Installation, clusterName: string): boolean {
  return remote && (flags['node-group-auto-discovery'] ?? '').split(/[:,]/).includes(`clusterName=${ clusterName }`);
}

const STARTING = ['ContainerCreating', 'PodInitializing'];

/** The pod that explains most: a failing one before any other. */
export function describePod(pods: Pod[]): Installation['pod'] {
  const described = pods.map(({ metadata, status }) => {
    const failing = status?.containerStatuses?.find(({ state }) => state?.waiting?.reason && !STARTING.includes(state.waiting.reason));
    const unplaced = status?.conditions?.find(({ reason }) => reason === 'Unschedulable');

    return {
      name:      metadata.name,
      failure:   failing?.state?.waiting?.reason ?? unplaced?.reason ?? null,
      restarts:  failing?.restartCount ?? 0,
      createdAt: timeOf(metadata.creationTimestamp),
    };
  });

  return described.find(({ failure }) => failure) ?? described[0] ?? null;
}
