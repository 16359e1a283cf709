import type { ObjectRef } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import type { Installation } from '../../domain/model/installation';
import { resourcePath } from '../api/downstream';
import { STEVE_TYPES } from '../api/steve';
import { host } from '../host';

export const TAB_NAME = 'autoscaler';

const EXPLORER_TYPES: Record<string, string> = {
  Pod:                   'pod',
  Node:                  'node',
  ConfigMap:             'configmap',
  ReplicationController: 'replicationcontroller',
  Deployment:            'apps.deployment',
  ReplicaSet:            'apps.replicaset',
  StatefulSet:           'apps.statefulset',
  DaemonSet:             'apps.daemonset',
  PersistentVolumeClaim: 'persistentvolumeclaim',
  NodePool:              'karpenter.sh.nodepool',
  Job:                   'batch.job',
  PodDisruptionBudget:   'policy.poddisruptionbudget',
};

const idOf = ({ kind, namespace, name }: ObjectRef): string =>
  (namespace && kind !== 'Node' ? [namespace, name] : [name]).map(encodeURIComponent).join('/');

export const tabLink = ({ id }: Cluster, view?: string): string =>
  `/c/_/manager/${ STEVE_TYPES.Cluster }/${ id }${ view ? `?view=${ view }` : '' }#${ TAB_NAME }`;

export const FEATURES_LINK = '/c/_/settings/management.cattle.io.feature';

/** Rancher installs a cluster's autoscaler through this. */
export const helmOpLink = ({ object: { metadata: { namespace, name } } }: Cluster): string =>
  `/c/_/fleet/fleet.cattle.io.helmop/${ namespace }/autoscaler-${ namespace }-${ name }`;

export const nodePoolsLink = (cluster: Cluster): string => objectLink(cluster, { kind: 'NodePool', name: '' }) ?? '';

/** The dashboard's page for an object, or without a name for its list, if it has one that we know of. */
export function objectLink({ managementId }: Pick<Cluster, 'managementId'>, object: ObjectRef): string | null {
  if (Object.hasOwn(EXPLORER_TYPES, object.kind)) {
    return `/c/${ managementId }/explorer/${ EXPLORER_TYPES[object.kind] }${ object.name && `/${ idOf(object) }` }`;
  }

  return object.kind.startsWith('Machine') && STEVE_TYPES[object.kind]
    ? `/c/_/manager/${ STEVE_TYPES[object.kind] }/${ idOf(object) }`
    : null;
}

/** The end of the autoscaler's log as plain text; of the last run, if it keeps crashing. */
export function logUrl({ target: { clusterId = 'local', namespace }, pod }: Installation): string | null {
  const previous = pod?.failure === 'CrashLoopBackOff' ? '&previous=true' : '';

  return pod ? `${ resourcePath(clusterId, { resource: 'pods', namespace }) }/${ pod.name }/log?tailLines=2000${ previous }` : null;
}

/** To pass on to someone else. */
export const urlOf = (link: string): string => new URL(host().store.app?.router?.resolve(link).href ?? link, window.location.origin).href;
