import type { Deployment, KubeObject } from '../kube/objects';
import { runsAutoscalerItself } from '../model/cluster';
import type { Facts } from '../model/facts';
import { PAUSE_NOTE, PAUSED_LABEL, readPauseNote, writeNote } from '../model/notes';
import type { Target, Write } from '../model/patch';
import type { PauseControl, PauseSwitch } from '../model/pauseSwitch';

const RANCHER_PAUSE = 'provisioning.cattle.io/cluster-autoscaler-paused';

const UID = ['metadata', 'uid'];
const REPLICAS = ['spec', 'replicas'];
const LABEL = ['metadata', 'labels', PAUSED_LABEL];
const annotation = (key: string) => ['metadata', 'annotations', key];

/** On a provisioning cluster any non-empty value pauses, even "false". On a Cluster API Cluster only "true" does. */
function isPausedByAnnotation({ metadata }: KubeObject, { kind }: Target): boolean {
  const value = metadata.annotations?.[RANCHER_PAUSE];

  return kind === 'Cluster' ? !!value : value === 'true';
}

const annotating = (pause?: string, note?: string): Write => ({
  reliesOn: [UID],
  changes:  [{ path: annotation(RANCHER_PAUSE), value: pause }, { path: annotation(PAUSE_NOTE), value: note }],
});

const byAnnotation = (target: Target): PauseControl => ({
  target,
  pause:  (cluster, note) => (isPausedByAnnotation(cluster, target) ? null : annotating('true', writeNote(note))),
  resume: (cluster) => (isPausedByAnnotation(cluster, target) ? annotating() : null),
});

const byReplicas = (target: Target): PauseControl => ({
  target,
  pause(deployment: Deployment, note) {
    const replicas = deployment.spec?.replicas ?? 1;
    const changes = [
      { path: REPLICAS, value: 0 },
      { path: annotation(PAUSE_NOTE), value: writeNote({ ...note, replicas }) },
      { path: LABEL, value: 'true' },
    ];

    return replicas === 0 ? null : { reliesOn: [UID], changes };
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
  const paused = isPausedByAnnotation(cluster, target);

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
    return noSwitch(runsAutoscalerItself(cluster) ? 'cloud' : 'not-found');
  }
  if (second) {
    return noSwitch('several');
  }
  const { replicas, note, writable, target } = installation;

  return { paused: replicas === 0, note, undone: replicas > 0 && !!note, ...offered(writable, byReplicas(target)) };
}
