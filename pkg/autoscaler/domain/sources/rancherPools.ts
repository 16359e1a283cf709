// The machine pools of a provisioning cluster, whichever autoscaler scales them.
import { LABELS, type MachineGroup, poolsIn, type RancherPool } from '../kube/clusterObjects';
import { isSettled } from '../kube/settled';
import type { Cluster } from '../model/cluster';
import type { Facts } from '../model/facts';
import type { Path, Target } from '../model/patch';
import { barePool, type Pool } from '../model/pool';
import { boundsIn, type Provider, PROVIDERS } from '../model/providers';

/** Bounds live in the pool's own fields, or in the annotations of a provider. */
export type BoundsHome = 'fields' | Provider;

const HOMES: BoundsHome[] = ['fields', ...Object.values(PROVIDERS)];

export const rancherPoolsOf = ({ object }: Cluster): RancherPool[] => poolsIn(object);

export const BOUND_FIELDS = ['autoscalingMinSize', 'autoscalingMaxSize'] as const;

/** The fields are nullable, and null means unset. */
export const hasBoundFields = (pool: RancherPool): boolean => BOUND_FIELDS.some((field) => (pool[field] ?? null) !== null);

export const clusterTarget = ({ object: { metadata } }: Cluster): Target => ({
  kind:      'Cluster',
  namespace: metadata.namespace ?? '',
  name:      metadata.name,
});

export const capiGroupName = ({ kind = 'MachineDeployment', metadata }: MachineGroup): string =>
  `${ kind }/${ metadata.namespace }/${ metadata.name }`;

/** Rancher shortens and hashes long names, so only the template's label tells a MachineDeployment's pool. */
function machineDeploymentOf({ machineGroups }: Facts, pool: RancherPool): MachineGroup | null {
  const matching = machineGroups?.filter(({ spec }) => spec?.template?.metadata?.labels?.[LABELS.rancherPool] === pool.name) ?? [];

  return matching.find(({ metadata }) => !metadata.deletionTimestamp) ?? matching[0] ?? null;
}

const MAX_NAME = 63;

/** For a user who may not read MachineDeployments: Rancher's name for one, unless it is so long that Rancher hashes it. */
function expectedGroupName({ cluster, machineGroups }: Facts, pool: RancherPool): string | null {
  const { namespace, name: clusterName } = cluster.object.metadata;
  const name = `${ clusterName }-${ pool.name }`;

  return !machineGroups?.length && name.length <= MAX_NAME ? capiGroupName({ metadata: { namespace, name } }) : null;
}

/** From 2.14 a pool can use a template of a Cluster API provider, which may state the size of its nodes. */
function usesInfrastructureTemplate({ machineConfigRef }: RancherPool): boolean {
  return !!machineConfigRef?.apiVersion && !machineConfigRef.apiVersion.startsWith('rke-machine-config.cattle.io/');
}

/** Judged as of when the MachineDeployment was read: an old reading says nothing about a newer count. */
function driftedReplicas(
  { cluster, machineGroupsReadAt = 0 }: Facts,
  { quantity }: RancherPool,
  deployment: MachineGroup | null,
): number | null {
  const replicas = deployment?.spec?.replicas ?? null;
  const isStanding = !!deployment && [cluster.object, deployment].every((object) => isSettled(object, machineGroupsReadAt));

  return typeof quantity !== 'number' || (replicas !== quantity && isStanding) ? replicas : null;
}

export function toPool(facts: Facts, index: number, home: BoundsHome, readOnly: Pool['readOnly']): Pool {
  const { object } = facts.cluster;
  const pool = rancherPoolsOf(facts.cluster)[index];
  const at = ['spec', 'rkeConfig', 'machinePools', index];
  const annotations = [...at, 'machineDeploymentAnnotations'];
  const inFields = home === 'fields';
  const provider = inFields ? PROVIDERS.clusterapi : home;
  const pathsIn = (place: BoundsHome): Path[] => place === 'fields'
    ? BOUND_FIELDS.map((field) => [...at, field])
    : [place.min, place.max].map((key) => [...annotations, key]);
  const [min, max] = pathsIn(home);
  const [minCopy, maxCopy] = pathsIn(PROVIDERS.clusterapi);
  const machineGroup = machineDeploymentOf(facts, pool);
  const capiName = machineGroup ? capiGroupName(machineGroup) : expectedGroupName(facts, pool);
  const fields = { min: pool.autoscalingMinSize?.toString(), max: pool.autoscalingMaxSize?.toString() };

  return {
    ...barePool([object.metadata.uid, pool.name, pool.machineConfigRef?.name].join('/'), pool.name, provider),
    machineGroup,
    replicas:         driftedReplicas(facts, pool, machineGroup),
    count:            pool.quantity ?? null,
    bounds:           inFields ? fields : boundsIn(pool.machineDeploymentAnnotations, provider),
    etcd:             !!pool.etcdRole,
    controlPlane:     !!pool.controlPlaneRole,
    worker:           !!pool.workerRole,
    drains:           !!pool.drainBeforeDelete,
    annotations:      pool.machineDeploymentAnnotations ?? {},
    labels:           pool.labels ?? {},
    taints:           pool.taints ?? [],
    groupName:        provider.name === 'rancher' ? pool.name : capiName,
    mayInferCapacity: provider.name === 'clusterapi' && usesInfrastructureTemplate(pool),
    readOnly:         readOnly ?? (object.writable ? null : { code: 'no-permission' }),
    address:          {
      annotations,
      target:   clusterTarget(facts.cluster),
      document: object,
      identity: [
        ['metadata', 'uid'],
        [...at, 'name'],
        [...at, 'machineConfigRef', 'name'],
        [...at, 'etcdRole'],
        [...at, 'controlPlaneRole'],
        [...at, 'drainBeforeDelete'],
      ],
      count:         [...at, 'quantity'],
      min,
      max,
      boundsAreText: !inFields,
      shadowed:      HOMES.filter((other) => other !== home).flatMap(pathsIn),
      copies:        inFields ? { min: minCopy, max: maxCopy } : null,
      drains:        [...at, 'drainBeforeDelete'],
    },
    naming: machineGroup && {
      template:      '{{ .machineSet.name }}-{{ .random }}',
      variables:     { '.machineSet.name': `${ machineGroup.metadata.name }-xxxxx` },
      hostnameLimit: pool.hostnameLengthLimit || object.spec?.rkeConfig?.machinePoolDefaults?.hostnameLengthLimit || null,
      path:          null,
    },
  };
}
