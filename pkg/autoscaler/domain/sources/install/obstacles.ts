// What the autoscaler's `rancher` provider would break in a cluster, or fail on.
import { present } from '../../collections';
import { LABELS, type Machine, type RancherPool } from '../../kube/clusterObjects';
import { minorOf } from '../../kube/version';
import type { Message } from '../../message';
import type { Cluster } from '../../model/cluster';
import { rancherPoolsOf } from '../rancherPools';

export const OBSTACLES = ['erases', 'no-quantity', 'long-name', 'no-provider-id', 'no-release'] as const;

export type Obstacle = Message<(typeof OBSTACLES)[number]>;

/** The provider rewrites every pool through a type that has only these fields. Rancher's webhook puts `dynamicSchemaSpec` back. */
const SURVIVING = new Set(`name displayName quantity paused etcdRole controlPlaneRole workerRole drainBeforeDelete drainBeforeDeleteTimeout
  machineConfigRef rollingUpdate machineDeploymentLabels machineDeploymentAnnotations nodeStartupTimeout unhealthyNodeTimeout maxUnhealthy
  unhealthyRange machineOS labels taints cloudCredentialSecretName dynamicSchemaSpec`.split(/\s+/));

/** The newest release for each minor version of Kubernetes. */
const RELEASES = ['1.30.7', '1.31.5', '1.32.7', '1.33.6', '1.34.5', '1.35.2', '1.36.1'];
const MAX_LABEL = 63;

export const releaseFor = ({ kubernetesVersion }: Cluster): string | undefined =>
  RELEASES.find((release) => minorOf(release) === minorOf(kubernetesVersion ?? ''));

export function erasedFields(pool: RancherPool): string[] {
  const isSet = (field: string, value: unknown) => (field === 'autoscalingMinSize' ? value !== null && value !== undefined : !!value);

  return Object.entries(pool).filter(([field, value]) => !SURVIVING.has(field) && isSet(field, value)).map(([field]) => field);
}

function ofPool(pool: RancherPool, cluster: string): (Obstacle | false)[] {
  const fields = erasedFields(pool);
  const values = { pool: pool.name, fields: fields.join(', '), replaces: String(fields.includes('userdata')) };
  const isTooLong = `${ cluster }-${ pool.name }`.length > MAX_LABEL;

  return [
    fields.length > 0 && { code: 'erases', values },
    typeof pool.quantity !== 'number' && { code: 'no-quantity', values },
    !!pool.workerRole && isTooLong && { code: 'long-name', values },
  ];
}

const lacksProviderId = ({ metadata, spec, status }: Machine): boolean =>
  !!metadata.labels?.[LABELS.rancherPool] && !spec?.providerID && status?.phase !== 'Provisioning';

export function obstaclesIn(cluster: Cluster, machines: Machine[]): Obstacle[] {
  const obstacles: (Obstacle | false)[] = [
    ...rancherPoolsOf(cluster).flatMap((pool) => ofPool(pool, cluster.object.metadata.name)),
    ...machines.filter(lacksProviderId).map(({ metadata }): Obstacle => ({ code: 'no-provider-id', values: { machine: metadata.name } })),
    !releaseFor(cluster) && { code: 'no-release', values: { version: cluster.kubernetesVersion ?? '?' } },
  ];

  return obstacles.filter(present);
}
