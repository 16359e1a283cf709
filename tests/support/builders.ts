// Facts for unit tests, built from the recordings and small edits to them.
import { readStatus } from '../../pkg/autoscaler/domain/autoscaler/status/parseStatus';
import { diagnose } from '../../pkg/autoscaler/domain/diagnosis/diagnose';
import { simulationOf } from '../../pkg/autoscaler/domain/forecast';
import { briefOf } from '../../pkg/autoscaler/domain/state/brief';
import { describeAutoscaling, describeSnapshot } from '../../pkg/autoscaler/domain/state/describe';
import { SCENARIOS } from '../../sandbox/fleet';
import { edited, IDLE } from '../../sandbox/fleet/tools';
import { provisioningCluster } from '../../sandbox/world/clusterObjects';
import { poolsFrom } from '../../sandbox/world/rehome';

/** Property tests run the same cases every time. */
export const SEEDED = { seed: 20260821, numRuns: 200 };

export const scenario = (name) => SCENARIOS[name]('shop');

export const situation = (edit = (_snapshot) => {}, file = IDLE) => edited(file, edit)('shop');

export function installation(fields = {}) {
  return {
    target:        { kind: 'Deployment', namespace: 'kube-system', name: fields.name ?? 'autoscaler', clusterId: 'c-1' },
    writable:      true,
    version:       '1.31.5',
    flags:         {},
    replicas:      1,
    readyReplicas: 1,
    note:          null,
    pod:           null,
    ...fields,
  };
}

export function factsOf(snapshot, overrides = {}, cluster = {}) {
  const readAt = Date.parse(snapshot.recordedAt);
  const object = provisioningCluster('shop', 'c-1', snapshot.cluster ?? { spec: { rkeConfig: { machinePools: poolsFrom(snapshot) } } });
  const kinds = { machineDeployments: 'MachineDeployment', machinePools: 'MachinePool', controlPlanes: 'KubeadmControlPlane' };

  return {
    cluster: {
      id:                'fleet-default/shop',
      managementId:      'c-1',
      name:              'shop',
      ready:             true,
      kubernetesVersion: 'v1.31.5',
      cloud:             snapshot.origin?.cloud ?? null,
      nativeOwner:       snapshot.origin?.native ? { namespace: 'fleet-default', name: 'shop' } : null,
      object:            { ...object, metadata: { ...object.metadata, uid: 'uid-1' }, writable: true },
      ...cluster,
    },
    management:    'available',
    status:        { value: snapshot.configMap && readStatus(snapshot.configMap), readAt },
    machineGroups: Object.entries(kinds).flatMap(([list, kind]) =>
      (snapshot[list] ?? []).map((group) => ({ ...group, kind, writable: true })),
    ),
    machineGroupsReadAt: readAt,
    hasKarpenter:        snapshot.hasKarpenter,
    installations:       snapshot.autoscalers?.map(installation) ?? null,
    ...overrides,
  };
}

export const describeOf = (...args) => describeAutoscaling(factsOf(...args));

export const diagnosisOf = (snapshot, ...rest) => diagnose(describeOf(snapshot, ...rest), snapshot);

export const codes = (items) => items.map(({ code }) => code);

export const simulated = (snapshot) => simulationOf(briefOf(describeSnapshot(snapshot), snapshot), snapshot);
