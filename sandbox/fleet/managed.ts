// Clusters whose autoscaler Rancher runs: one for each state, and one for each kind of trouble.
import { shiftTimes } from '../clock';
import type { Fields, Resource } from '../types';
import { condition } from '../world/clusterObjects';
import { MAX_SIZE, MIN_SIZE, PAUSED } from '../world/names';
import { editReport, nodeCounts } from '../world/report';
import { type Editable, edited, IDLE, recorded, removeBounds, replaceInReport, type Scenario, statusEvent } from './tools';

function addMachine(
  { machines }: Editable,
  pool: string,
  name: string,
  fields: Partial<Resource['metadata']>,
  status: Resource['status'],
): void {
  const [sibling] = machines.filter(({ metadata }) => metadata.name.includes(`-${ pool }-`));

  machines.push({ ...sibling, metadata: { ...sibling.metadata, name, ...fields }, status });
}

function startRollout(snapshot: Editable, name: string): void {
  const [old] = snapshot.machineSets.filter(({ metadata }) => metadata.name.includes('-workers-'));
  const set = `${ name }-workers-n3wv2`;

  snapshot.deployment('workers').status = { replicas: 2, updatedReplicas: 1, v1beta2: { conditions: [condition('RollingOut')] } };
  snapshot.machineSets.push({
    ...old,
    metadata: { ...old.metadata, name: set, annotations: { 'machinedeployment.clusters.x-k8s.io/revision': '2' } },
  });
  snapshot.machines
    .filter(({ metadata }) => metadata.name.includes('-workers-'))
    .forEach(({ metadata }) => (metadata.annotations = { 'cluster.x-k8s.io/delete-machine': 'yes' }));
  addMachine(
    snapshot,
    'workers',
    `${ set }-q7k2m`,
    { annotations: {}, ownerReferences: [{ kind: 'MachineSet', name: set, controller: true }] },
    { phase: 'Provisioning' },
  );
}

const AT_MAX = '04-at-max-with-pending-pods';

/** In the recording they have waited for under a minute. */
function makeWaitLonger({ pods, ago }: Editable): void {
  for (const { spec, status } of pods) {
    const conditions = spec?.nodeName ? [] : status?.conditions as Fields[];

    conditions.forEach((condition) => (condition.lastTransitionTime = ago(12)));
  }
}

export const MANAGED = {
  steady:         recorded(IDLE),
  starting:       recorded('01-initializing'),
  'scaling-up':   recorded('03-scaling-up'),
  'scaling-down': recorded('scale-down-verdicts'),
  stopped:        recorded('08-stopped'),
  unreachable:    recorded(IDLE, { disconnected: true }),
  'no-access':    recorded(IDLE, { role: 'member' }),

  backoff: edited('05-backoff-after-timeout', (snapshot, name) => addMachine(
    snapshot,
    'batch',
    `${ name }-batch-fl5gt-c7464`,
    {},
    {
      phase:      'Provisioning',
      conditions: [condition('InfrastructureReady', false, 'creating server: quota exceeded for instance type large')],
    },
  )),

  unhealthy: edited(AT_MAX, ({ configMap, nodes }) => {
    const workers = nodes.filter(({ metadata }) => metadata.name.includes('-workers-'));

    workers.forEach((node) => (node.status = { ...node.status, conditions: [{ type: 'Ready', status: 'Unknown' }] }));
    editReport(configMap, ({ clusterWide, nodeGroups = [] }) => {
      Object.assign(clusterWide?.health ?? {}, { status: 'Unhealthy', nodeCounts: nodeCounts(6, 2) });
      Object.assign(nodeGroups[1].health, { status: 'Unhealthy', nodeCounts: nodeCounts(4, 0) });
    });
  }),

  stale: edited(IDLE, (snapshot) => (snapshot.configMap = shiftTimes(snapshot.configMap, -25 * 60_000)), { frozen: true }),

  unreadable: edited(IDLE, (snapshot) => replaceInReport(snapshot, / {2}scaleUp:[^]*/, '')),

  paused: edited(IDLE, ({ cluster, ago }) => {
    cluster.metadata.annotations = {
      [PAUSED]:              'true',
      'autoscaler-ui/pause': JSON.stringify({ v: 1, by: 'admin', at: ago(42), reason: 'Storage migration' }),
    };
  }),

  'install-failed': edited(IDLE, (snapshot) => {
    const failure = {
      ...condition('ClusterAutoscalerDeploymentReady', false, 'error encountered while deploying cluster-autoscaler: chart not found'),
      status: 'Unknown',
    };

    Object.assign(snapshot, { configMap: null, autoscalers: [] }).cluster.status = { conditions: [condition('Ready'), failure] };
  }),

  manual: edited(IDLE, (snapshot) => {
    removeBounds(snapshot);
    snapshot.configMap = null;
    snapshot.pool('workers').quantity = 4;
    snapshot.deployment('workers').spec = { ...snapshot.deployment('workers').spec, replicas: 4 };
  }),

  'at-max': edited(AT_MAX, makeWaitLonger),

  'pods-waiting': edited(AT_MAX, (snapshot) => {
    makeWaitLonger(snapshot);
    snapshot.pods = snapshot.pods.filter(({ metadata, spec }) => spec?.nodeName || !metadata.name.startsWith('scaler'));
    snapshot.pool('workers').autoscalingMaxSize = 8;
    Object.assign(snapshot.deployment('workers').metadata.annotations ?? {}, { [MAX_SIZE]: '8' });
    replaceInReport(snapshot, /maxSize: 4/, 'maxSize: 8');
  }),

  provisioning: edited(
    IDLE,
    (snapshot) => Object.assign(snapshot, { configMap: null, autoscalers: [], nodes: [], pods: [], machines: [] }),
    { unprovisioned: true },
  ),

  'stale-copies': edited(IDLE, ({ pool }) => (pool('workers').machineDeploymentAnnotations = { [MIN_SIZE]: '6', [MAX_SIZE]: '6' })),

  rollout: edited(IDLE, startRollout),

  'deletion-hangs': edited(IDLE, ({ machines, deployment, ago }) => {
    const machine = machines.filter(({ metadata }) => metadata.name.includes('workers'))[0];
    const need = 'The disruption budget db needs 1 healthy pods and has 1 currently';
    const refusal = `cannot evict pod as it would violate the pod's disruption budget. ${ need }`;
    const message = `Drain not completed yet (started at ${ ago(25) }):\n* Pod default/db-0: ${ refusal }`;

    machine.metadata.deletionTimestamp = ago(25);
    machine.status = {
      ...machine.status,
      phase:      'Deleting',
      conditions: [{ type: 'Deleting', status: 'True', reason: 'DrainingNode', message }],
    };
    deployment('workers').status = { replicas: 2, updatedReplicas: 2 };
  }),

  drift: edited(IDLE, ({ cluster, pool, deployment, ago }) => {
    pool('workers').quantity = 3;
    [cluster, deployment('workers')].forEach(({ metadata }) => (metadata.managedFields = [{ manager: 'rancher', time: ago(20) }]));
    cluster.metadata.labels = { 'fleet.cattle.io/bundle-name': 'clusters' };
  }),

  flapping: edited(IDLE, ({ events, ago }, name) => [50, 36, 21, 9].forEach((minutes) => events.push(
    statusEvent(
      'ScaledUpGroup',
      `Scale-up: group MachineDeployment/fleet-default/${ name }-workers size set to 3 instead of 1 (max: 4)`,
      ago(minutes),
    ),
    statusEvent('ScaleDownEmpty', `Scale-down: empty node ${ name }-workers-cdp5f-gone${ minutes } removed`, ago(minutes - 7)),
  ))),
} satisfies Record<string, Scenario>;
