// Makes a snapshot the snapshot of another cluster.
import type { Pool, Resource, Snapshot } from '../types';
import { CLUSTER_LABEL, MAX_SIZE, MIN_SIZE, POOL_LABEL, WORKSPACE } from './names';

const capiObjectsOf = (snapshot: Snapshot): Resource[] => [
  ...snapshot.machineDeployments,
  ...snapshot.machinePools,
  ...snapshot.controlPlanes,
  ...snapshot.machineSets,
  ...snapshot.machines,
];

export const poolNameOf = ({ spec }: Resource): string | undefined => spec?.template?.metadata?.labels?.[POOL_LABEL];

/** Renames Cluster API objects and whatever refers to them. Nodes keep their names, even where a Machine's is the same. */
function rename(snapshot: Snapshot, names: Map<string, string>): Snapshot {
  const REFERENCES = ['cluster.x-k8s.io/deployment-name', 'cluster.x-k8s.io/pool-name', 'cluster.x-k8s.io/machine'];
  const renamed = (name: string) => names.get(name) ?? name;

  capiObjectsOf(snapshot)
    .flatMap(({ metadata }) => [metadata, ...((metadata.ownerReferences ?? []) as { name: string }[])])
    .forEach((named) => (named.name = renamed(named.name)));

  return JSON.parse(JSON.stringify(snapshot), (key, value) => {
    if (typeof value !== 'string') {
      return value;
    }
    if (key === 'autoscaler-ui/pause') {
      return value.replace(/"([\w.-]+)"/g, (_whole, name) => `"${ renamed(name) }"`);
    }

    return REFERENCES.includes(key)
      ? renamed(value)
      : value.replace(/\b(Machine(?:Deployment|Pool))\/[\w.-]+\/([\w.-]*\w)/g, (whole, kind, name) => names.has(name) ? `${ kind }/${ WORKSPACE }/${ renamed(name) }` : whole);
  });
}

/** Moves the Cluster API objects into the workspace. They get a prefix only where another cluster has their names. */
export function rehome(snapshot: Snapshot, cluster: string, isTaken: (name: string) => boolean): Snapshot {
  const objects = capiObjectsOf(snapshot);
  const machines = new Set(snapshot.machines);
  const prefix = objects.some(({ metadata }) => isTaken(metadata.name)) ? `${ cluster }-` : '';

  for (const object of objects) {
    object.metadata = { ...object.metadata, namespace: WORKSPACE, labels: { ...object.metadata.labels, [CLUSTER_LABEL]: cluster } };
    // An exported Machine has no infrastructure, without which the dashboard's own page fails.
    const infrastructure = machines.has(object) && { infrastructureRef: { apiGroup: 'rke-machine.cattle.io', name: object.metadata.name } };

    object.spec = { ...infrastructure, ...object.spec, clusterName: cluster };
  }

  return rename(snapshot, new Map(objects.map(({ metadata: { name } }) => [name, prefix + name])));
}

/** A recording has no provisioning cluster: its pools follow from the MachineDeployments. */
export function poolsFrom({ machineDeployments }: Snapshot): Pool[] {
  return machineDeployments.flatMap((deployment) => {
    const name = poolNameOf(deployment);
    const { [MIN_SIZE]: min, [MAX_SIZE]: max, ...others } = deployment.metadata.annotations ?? {};
    const fitsFields = [min, max].every((bound) => /^-?\d+$/.test(bound ?? ''));
    const annotations = fitsFields ? others : (deployment.metadata.annotations ?? {});

    return name
      ? {
        name,
        quantity: deployment.spec?.replicas,
        ...(name.includes('control') ? { etcdRole: true, controlPlaneRole: true } : { workerRole: true }),
        ...(fitsFields && { autoscalingMinSize: Number(min), autoscalingMaxSize: Number(max) }),
        ...(Object.keys(annotations).length > 0 && { machineDeploymentAnnotations: annotations }),
      }
      : [];
  });
}
