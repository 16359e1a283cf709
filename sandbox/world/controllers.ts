// What Rancher, its scale webhook and the autoscaler do after a write.
import { shiftTimes } from '../clock';
import { recording } from '../snapshot';
import { type Pool, poolsOf, type Resource, type Strings } from '../types';
import { settledStatus } from './clusterObjects';
import { CLUSTER_LABEL, MAX_SIZE, MIN_SIZE, PAUSED, POOL_LABEL, RANCHER_MAX_SIZE, RANCHER_MIN_SIZE, TYPES, WORKSPACE } from './names';
import { poolNameOf } from './rehome';
import { editReport, resizeGroups, type Size } from './report';
import { autoscalerDeployment, type Workload } from './workload';
import { hasBoundFields, RANCHERS_AUTOSCALER, type World } from './world';

const SHUTDOWN_MS = 2000;

function machineDeploymentFor(cluster: string, pool: Pool, old: Resource | undefined): Resource {
  const labels = { [CLUSTER_LABEL]: cluster, [POOL_LABEL]: pool.name };
  const bounds: Strings =
    pool.autoscalingMaxSize === undefined
      ? {}
      : { [MIN_SIZE]: String(pool.autoscalingMinSize), [MAX_SIZE]: String(pool.autoscalingMaxSize) };

  return {
    kind:     'MachineDeployment',
    ...old,
    metadata: {
      name:        `${ cluster }-${ pool.name }`,
      namespace:   WORKSPACE,
      labels,
      ...old?.metadata,
      annotations: { ...pool.machineDeploymentAnnotations, ...bounds },
    },
    spec: {
      clusterName: cluster,
      template:    { metadata: { labels }, spec: { infrastructureRef: { kind: 'ExampleMachineTemplate', name: pool.name } } },
      ...old?.spec,
      replicas:    pool.quantity ?? 1,
    },
    status: old?.status?.v1beta2 ? old.status : settledStatus(pool.quantity),
  };
}

function sizesOf(world: World, name: string, { deployments }: Workload): Size[] {
  const asRancher = JSON.stringify(deployments).includes('--cloud-provider=rancher');
  const [minKey, maxKey] = asRancher ? [RANCHER_MIN_SIZE, RANCHER_MAX_SIZE] : [MIN_SIZE, MAX_SIZE];

  return [TYPES.machineDeployment, TYPES.machinePool]
    .flatMap((type) => world.ownedBy(type, name))
    .map((group) => ({
      name:  asRancher ? (poolNameOf(group) ?? '') : `${ group.kind }/${ WORKSPACE }/${ group.metadata.name }`,
      min:   Number(group.metadata.annotations?.[minKey]),
      max:   Number(group.metadata.annotations?.[maxKey]),
      count: group.spec?.replicas ?? 0,
    }))
    .filter(({ max }) => max > 0);
}

/** The autoscaler's next loop: it sees the new sizes, or exits if it was scaled to 0. */
export function runAutoscaler(world: World, name: string): void {
  const workload = world.workload(name);

  if (workload) {
    const stopped = workload.deployments.length > 0 && workload.deployments.every(({ spec }) => spec?.replicas === 0);

    workload.stopsAt = stopped ? (workload.stopsAt ?? Date.now() + (world.settings.shutdownMs ?? SHUTDOWN_MS)) : undefined;
    if (world.ownedBy(TYPES.machineDeployment, name).length) {
      editReport(workload.configMap, (report) => resizeGroups(report, sizesOf(world, name, workload)));
    }
  }
}

function manageAutoscaler(cluster: Resource, workload: Workload): void {
  const others = workload.deployments.filter((deployment) => !JSON.stringify(deployment).includes('mgmt-kubeconfig'));
  const own = workload.deployments.find((deployment) => !others.includes(deployment));
  const paused = !!cluster.metadata.annotations?.[PAUSED];

  if (own && !paused && !hasBoundFields(cluster)) {
    Object.assign(workload, { deployments: others, configMap: null });
  } else if (own) {
    own.spec = { ...own.spec, replicas: paused ? 0 : 1 };
  } else if (hasBoundFields(cluster)) {
    const { configMap, recordedAt } = recording('02-fresh-and-idle', cluster.metadata.name);

    Object.assign(workload, {
      deployments: [...others, autoscalerDeployment(RANCHERS_AUTOSCALER)],
      configMap:   shiftTimes(configMap, Date.now() - Date.parse(recordedAt)),
      reportedAt:  Date.now(),
    });
  }
}

/** Rancher copies each pool to its MachineDeployment, clamping nothing. */
export function reconcileCluster(world: World, cluster: Resource): void {
  const { name } = cluster.metadata;
  const existing = world.ownedBy(TYPES.machineDeployment, name).filter(poolNameOf);
  const workload = world.workload(name);

  for (const pool of poolsOf(cluster)) {
    world.store.put(
      TYPES.machineDeployment,
      machineDeploymentFor(
        name,
        pool,
        existing.find((deployment) => poolNameOf(deployment) === pool.name),
      ),
      'rancher',
    );
  }
  existing
    .filter((deployment) => !poolsOf(cluster).some((pool) => pool.name === poolNameOf(deployment)))
    .forEach(({ metadata }) => world.store.remove(TYPES.machineDeployment, `${ WORKSPACE }/${ metadata.name }`));

  if (workload && world.runsAutoscalers) {
    manageAutoscaler(cluster, workload);
  }
  runAutoscaler(world, name);
}

/** A write by someone other than the browser. */
export function editCluster(world: World, name: string, edit: (pools: Pool[], cluster: Resource) => void): void {
  const cluster = structuredClone(world.cluster(name));

  if (cluster) {
    edit(poolsOf(cluster), cluster);
    reconcileCluster(world, world.store.put(TYPES.cluster, cluster, 'webhook'));
  }
}

/** The scale webhook: it writes the autoscaler's count into the pool, and checks neither bounds nor pause. */
export function scalePool(world: World, name: string, pool: string, quantity: number): void {
  editCluster(world, name, (pools) => pools.filter((candidate) => candidate.name === pool).forEach((found) => (found.quantity = quantity)));
}
