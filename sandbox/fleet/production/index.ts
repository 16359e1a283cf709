// A cluster to try forecasts on. Unlike the others it is made up, but for the form of its report.
import { recording } from '../../snapshot';
import { WORKSPACE } from '../../world/names';
import { editReport, nodeCounts, resizeGroups } from '../../world/report';
import { IDLE, type Scenario } from '../tools';
import { machineDeploymentOf, machinesOf, type PoolPlan, POOLS } from './pools';
import { workloadsOn } from './workloads';

const DAY = 24 * 60;

export const MONITORING = {
  metadata: { name: 'rancher-monitoring-prometheus', namespace: 'cattle-monitoring-system', labels: { release: 'rancher-monitoring' } },
  spec:     { selector: { 'app.kubernetes.io/name': 'prometheus' }, ports: [{ name: 'http-web', port: 9090, targetPort: 8081 }] },
};

export const production: Scenario = (name) => {
  const snapshot = recording(IDLE, name);
  const ago = (minutes: number) => new Date(Date.parse(snapshot.recordedAt) - minutes * 60_000).toISOString();
  const members = POOLS.flatMap((pool) => machinesOf(name, pool, ago));
  const nodes = members.map(({ node }) => node);
  const forgotten = { v: 1, by: 'admin', at: ago(5 * DAY), until: ago(2 * DAY), reason: 'Month-end reports', min: { from: 1, to: 4 } };
  const withNote = (pool: PoolPlan) =>
    (pool.name === 'batch' ? { ...pool, annotations: { 'autoscaler-ui/temporary': JSON.stringify(forgotten) } } : pool);
  const groups = POOLS.flatMap(({ name: pool, size, bounds }) =>
    (bounds ? [{ name: `MachineDeployment/${ WORKSPACE }/${ name }-${ pool }`, count: size, min: bounds[0], max: bounds[1] }] : []));

  editReport(snapshot.configMap, (report) => {
    resizeGroups(report, groups);
    Object.assign(report.clusterWide?.health ?? {}, { nodeCounts: nodeCounts(nodes.length) });
  });

  return {
    ...snapshot,
    ...workloadsOn(name, nodes),
    nodes,
    traits:             { services: [MONITORING] },
    origin:             { ...snapshot.origin, kubernetesVersion: 'v1.35.3+rke2r1' },
    autoscalerVersion:  '1.35.0',
    machines:           members.map(({ machine }) => machine),
    machineSets:        [],
    machineDeployments: POOLS.map((pool) => machineDeploymentOf(name, withNote(pool))),
  };
};

/** Without HPAs, which would answer lower requests with more replicas. */
export const overRequested: Scenario = (name) => ({ ...production(name), horizontalPodAutoscalers: [] });
