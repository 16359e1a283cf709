import type { Container } from 'kubernetes-types/core/v1';
import { commandLineOf, parseFlags } from '../autoscaler/flags';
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
  /** Only those that we know. One whose value is a variable from elsewhere counts as unset. */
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

const IMAGE = /(^|[/-])cluster-autoscaler(-amd64|-arm64)?([:@]|$)/;

const hasFlag = (container: Container, flag: string): boolean =>
  commandLineOf(container).some((word) => new RegExp(`^--?${ flag }(=.+)?$`).test(word));

function isAutoscaler(container: Container): boolean {
  const { image = '', command = [] } = container;
  const hasItsName = IMAGE.test(image) || /(^|\/)cluster-autoscaler$/.test(command[0] ?? '');

  // RKE2 runs the cluster-proportional-autoscaler for its DNS from an image named `hardened-cluster-autoscaler`.
  return hasItsName && !hasFlag(container, 'target') && !command.join().includes('proportional');
}

export function toInstallation({ metadata, spec, status, writable }: Deployment, clusterId?: string): Installation | null {
  const { containers = [], volumes = [] } = spec?.template?.spec ?? {};
  const container = containers.find(isAutoscaler);
  const image = container?.image ?? '';
  const tag = /:([^:/]+)$/.exec(image.split('@')[0])?.[1];

  return container ? {
    image,
    target:        { kind: 'Deployment', namespace: metadata.namespace ?? '', name: metadata.name, clusterId },
    writable:      !!writable,
    version:       plainVersion(tag),
    flags:         parseFlags(commandLineOf(container)),
    replicas:      spec?.replicas ?? 1,
    readyReplicas: status?.readyReplicas ?? 0,
    selector:      spec?.selector?.matchLabels ?? {},
    note:          readPauseNote(metadata.annotations),
    byRancher:     volumes.some(({ secret }) => secret?.secretName === 'mgmt-kubeconfig'),
    remote:        hasFlag(container, 'kubeconfig'),
    pod:           null,
  } : null;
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
