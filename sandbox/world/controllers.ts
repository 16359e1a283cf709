// What Rancher, its scale webhook and the autoscaler do after a write.
import { shiftTimes } from '../clock';
import { emptySnapshot, recording } from '../snapshot';
import { type Pool, poolsOf, type Resource, type Strings } from '../types';
import { settledStatus } from './clusterObjects';
import {
  CLUSTER_LABEL, ENABLED, MAX_SIZE, MIN_SIZE, PAUSED, POOL_LABEL, RANCHER_MAX_SIZE, RANCHER_MIN_SIZE, TYPES, WORKSPACE
} from './names';
import { poolNameOf } from './rehome';
import { editReport, resizeGroups, type Size } from './report';
import { autoscalerDeployment, type Workload } from './workload';
import { hasBoundFields, RANCHERS_AUTOSCALER, type World } from './world';

const SHUTDOWN_MS = 2000;
const STARTUP_MS = 4000;
const LOOP_MS = 4000;
const PROVISION_MS = 15_000;

const boundsOf = ({ autoscalingMinSize: min, autoscalingMaxSize: max }: Pool): Strings =>
  (typeof max === 'number' ? { [MIN_SIZE]: String(min), [MAX_SIZE]: String(max) } : {});

function machineDeploymentFor(world: World, cluster: string, pool: Pool, old: Resource | undefined): Resource {
  const labels = { [CLUSTER_LABEL]: cluster, [POOL_LABEL]: pool.name };

  return {
    apiVersion: world.apiVersionOf(TYPES.machineDeployment),
    kind:       'MachineDeployment',
    ...old,
    metadata:   {
      name:        `${ cluster }-${ pool.name }`,
      namespace:   WORKSPACE,
      labels,
      ...old?.metadata,
      annotations: { ...pool.machineDeploymentAnnotations, ...boundsOf(pool) },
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

/** Its pod exits a while after it is scaled to 0, and a new one reports only once it has started. */
function followReplicas({ settings }: World, workload: Workload): void {
  const { shutdownMs = SHUTDOWN_MS, startupMs = STARTUP_MS } = settings;
  const isStopped = workload.deployments.length > 0 && workload.deployments.every(({ spec }) => spec?.replicas === 0);
  const hasExited = Date.now() >= (workload.stopsAt ?? Infinity);

  if (hasExited && !isStopped) {
    workload.startsAt = Date.now() + startupMs;
  }
  workload.stopsAt = isStopped ? (workload.stopsAt ?? Date.now() + shutdownMs) : undefined;
}

/** The autoscaler's next loop: it sees the new sizes, or exits if it was scaled to 0. */
export function runAutoscaler(world: World, name: string): void {
  const workload = world.workload(name);

  if (!workload) {
    return;
  }
  followReplicas(world, workload);
  if (world.ownedBy(TYPES.machineDeployment, name).length) {
    workload.lagging = { configMap: structuredClone(workload.configMap), until: Date.now() + (world.settings.loopMs ?? LOOP_MS) };
    editReport(workload.configMap, (report) => resizeGroups(report, sizesOf(world, name, workload)));
  }
}

const isRanchers = (deployment: Resource): boolean => JSON.stringify(deployment).includes('mgmt-kubeconfig');

function manageAutoscaler(cluster: Resource, workload: Workload): void {
  const others = workload.deployments.filter((deployment) => !isRanchers(deployment));
  const own = workload.deployments.find(isRanchers);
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
        world,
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

  if (workload && world.runsAutoscalers && poolsOf(cluster).length) {
    manageAutoscaler(cluster, workload);
  }
  runAutoscaler(world, name);
}

/** `OnChange` in Rancher's `capr/autoscaler`: on a Cluster API Cluster, only "true" pauses. */
function reconcileNativeCluster(world: World, { metadata: { name, annotations = {} } }: Resource): void {
  const own = world.workload(name)?.deployments.find(isRanchers);

  if (own && annotations[ENABLED] === 'true') {
    own.spec = { ...own.spec, replicas: annotations[PAUSED] === 'true' ? 0 : 1 };
  }
  runAutoscaler(world, name);
}

/** A new cluster has its objects at once, and its nodes after a while. */
function provision(world: World, { metadata }: Resource): void {
  const { name } = metadata;
  const bringUp = (unprovisioned: boolean) => {
    const { status: _status, ...cluster } = world.cluster(name) ?? { metadata };

    world.add(name, { ...emptySnapshot(), cluster: cluster as Resource, autoscalers: [] }, { unprovisioned });
    editCluster(world, name, () => {});
  };

  bringUp(true);
  setTimeout(() => world.cluster(name) && bringUp(false), world.settings.provisionMs ?? PROVISION_MS).unref();
}

/** What the controllers do about a write that came through the API. */
export function afterWrite(world: World, type: string, object: Resource): void {
  if (type === TYPES.cluster && !object.status) {
    provision(world, object);
  } else if (type === TYPES.cluster) {
    reconcileCluster(world, object);
  } else if (type === TYPES.nativeCluster) {
    reconcileNativeCluster(world, object);
  } else if (object.spec?.clusterName) {
    runAutoscaler(world, String(object.spec.clusterName));
  }
}

/**
 * After a PUT, Rancher stores each pool's bounds among its `machineDeploymentAnnotations`, if it has any, and does not
 * keep them up to date. `provisioningcluster/template.go` writes into the cached object's map, from 2.13.2 to 2.15.0.
 */
export function copyBoundsIntoAnnotations(world: World, name: string): void {
  const getsCopy = (pool: Pool) => Object.keys(pool.machineDeploymentAnnotations ?? {}).length > 0;
  const cluster = world.cluster(name);

  if (cluster && poolsOf(cluster).some(getsCopy)) {
    editCluster(world, name, (pools) => pools.filter(getsCopy).forEach((pool) => {
      pool.machineDeploymentAnnotations = { ...pool.machineDeploymentAnnotations, ...boundsOf(pool) };
    }));
  }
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
