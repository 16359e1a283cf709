import type { Deployment, KubeObject } from '../kube/objects';
import { PAUSE_NOTE, PAUSED_LABEL, readPauseNote, writeNote } from '../scaling/notes';
import type { Target } from '../scaling/patch';
import type { Facts, PauseControl, PauseSwitch } from './source';

const RANCHER_PAUSE = 'provisioning.cattle.io/cluster-autoscaler-paused';

const UID = ['metadata', 'uid'];
const REPLICAS = ['spec', 'replicas'];
const LABEL = ['metadata', 'labels', PAUSED_LABEL];
const annotation = (key: string) => ['metadata', 'annotations', key];

/** Rancher takes any non-empty value as paused, even "false". */
const hasPauseAnnotation = ({ metadata }: KubeObject): boolean => !!metadata.annotations?.[RANCHER_PAUSE];

const byAnnotation = (target: Target): PauseControl => ({
  target,
  pause: (cluster, note) => hasPauseAnnotation(cluster)
    ? null
    : {
      reliesOn: [UID],
      changes:  [
        { path: annotation(RANCHER_PAUSE), value: 'true' },
        { path: annotation(PAUSE_NOTE), value: writeNote(note) },
      ],
    },
  resume: (cluster) => hasPauseAnnotation(cluster)
    ? {
      reliesOn: [UID],
      changes:  [
        { path: annotation(RANCHER_PAUSE), value: undefined },
        { path: annotation(PAUSE_NOTE), value: undefined },
      ],
    }
    : null,
});

const byReplicas = (target: Target): PauseControl => ({
  target,
  pause(deployment: Deployment, note) {
    const replicas = deployment.spec?.replicas ?? 1;

    return replicas === 0
      ? null
      : {
        reliesOn: [UID],
        changes:  [
          { path: REPLICAS, value: 0 },
          { path: annotation(PAUSE_NOTE), value: writeNote({ ...note, replicas }) },
          { path: LABEL, value: 'true' },
        ],
      };
  },
  resume(deployment: Deployment) {
    // Where something else has started it already, its replicas stand and only our note goes.
    const replicas = deployment.spec?.replicas || readPauseNote(deployment.metadata.annotations)?.replicas || 1;

    return {
      reliesOn: [UID, REPLICAS],
      changes:  [
        { path: REPLICAS, value: replicas },
        { path: annotation(PAUSE_NOTE), value: undefined },
        { path: LABEL, value: undefined },
      ],
    };
  },
});

export const noSwitch = (unavailable: PauseSwitch['unavailable']): PauseSwitch => ({
  paused:  false,
  note:    null,
  undone:  false,
  control: null,
  unavailable,
});

const offered = (writable: boolean | undefined, control: PauseControl) =>
  writable ? { control, unavailable: null } : { control: null, unavailable: 'no-permission' as const };

export function annotationSwitch(cluster: KubeObject, target: Target): PauseSwitch {
  const paused = hasPauseAnnotation(cluster);

  return {
    paused,
    undone: false,
    note:   paused ? readPauseNote(cluster.metadata.annotations) : null,
    ...offered(cluster.writable, byAnnotation(target)),
  };
}

export function deploymentSwitch({ installations, cluster }: Facts): PauseSwitch {
  // A Deployment that someone left at 0 replicas is no rival to the one in use.
  const inUse = (installations ?? []).filter(({ replicas, note }) => replicas > 0 || note);
  const [installation, second] = inUse.length ? inUse : (installations ?? []);

  if (!installations) {
    return noSwitch(null);
  }
  if (!installation) {
    // On EKS the autoscaler is always the user's own.
    return noSwitch(cluster.cloud === 'aks' || cluster.cloud === 'gke' ? 'cloud' : 'not-found');
  }
  if (second) {
    return noSwitch('several');
  }
  const { replicas, note, writable, target } = installation;

  return { paused: replicas === 0, note, undone: replicas > 0 && !!note, ...offered(writable, byReplicas(target)) };
}
