// Who may do what. It follows `role_data.go` and `authprovisioningv2` in Rancher, and the recorded replies.
import { poolsOf, type Resource, type Role } from '../types';
import { TYPES } from '../world/names';
import type { Workload } from '../world/workload';
import { managementIdOf, type World } from '../world/world';

export interface Access {
  verb: string;
  resource: string;
  subresource?: string;
  namespace?: string;
  name?: string;
}

/** The namespace of the project that a project member belongs to. */
export const PROJECT_NAMESPACE = 'default';

const OF_EVERY_MEMBER = ['persistentvolumes', 'storageclasses'];

type Grant = (access: Access) => boolean;

const reads = ({ verb }: Access): boolean => ['get', 'list', 'watch'].includes(verb);
const asMember: Grant = (access) => reads(access) && OF_EVERY_MEMBER.includes(access.resource);
const asViewer: Grant = (access) =>
  reads(access) && access.subresource !== 'proxy' && (access.resource !== 'configmaps' || access.name === 'cluster-autoscaler-status');

const GRANTS: Record<Role, Grant> = {
  admin:            () => true,
  owner:            () => true,
  viewer:           asViewer,
  'report-reader':  asViewer,
  member:           (access) => asMember(access) || (reads(access) && access.resource === 'nodes'),
  'project-member': (access) => asMember(access) || access.namespace === PROJECT_NAMESPACE,
  none:             () => false,
};

export const mayDownstream = (role: Role, access: Access): boolean => GRANTS[role](access);

const CLUSTER_API: string[] = [
  TYPES.nativeCluster,
  TYPES.machineDeployment,
  TYPES.machinePool,
  TYPES.machineSet,
  TYPES.machine,
  TYPES.controlPlane,
];

/** What the roles below an owner may read of a cluster's machines. */
const READS_MACHINES: Partial<Record<Role, string[]>> = {
  viewer: [TYPES.machineDeployment, TYPES.machineSet, TYPES.machine],
  member: [TYPES.machineDeployment, TYPES.machine, TYPES.machineConfig],
};

export const roleIn = ({ settings }: World, workload: Workload | undefined): Role =>
  settings.role === 'none' ? 'none' : (workload?.role ?? settings.role);

export const isOwner = (role: Role): boolean => role === 'admin' || role === 'owner';

function roleKnows(role: Role, type: string): boolean {
  if (type === TYPES.deployment || type === TYPES.pod) {
    return role === 'admin';
  }
  const isOfMachines = CLUSTER_API.includes(type) || type === TYPES.machineConfig;

  return isOwner(role) || !isOfMachines || !!READS_MACHINES[role]?.includes(type);
}

/** Steve has no schema for a type that the user has no right to at all. */
export const knowsType = ({ settings }: World, type: string): boolean => roleKnows(settings.role, type);

function clusterNameOf(type: string, { metadata, spec }: Resource): string | undefined {
  return type === TYPES.cluster || type === TYPES.nativeCluster ? metadata.name : spec?.clusterName as string | undefined;
}

/** Owning a cluster that Turtles imported gives no rights to its Cluster API objects. */
function isImportedMachinery(world: World, type: string, clusterName = ''): boolean {
  const cluster = world.cluster(clusterName);

  return CLUSTER_API.includes(type) && !!cluster && !poolsOf(cluster).length;
}

export function rightTo(world: World, type: string, object: Resource): 'write' | 'read' | null {
  const clusterName = clusterNameOf(type, object);
  const id = type === TYPES.managementCluster ? object.metadata.name : clusterName && managementIdOf(clusterName);
  const role = roleIn(world, world.workloads.get(id ?? ''));

  if (role === 'admin') {
    return 'write';
  }
  if (!id) {
    return type === 'userpreference' || (type === TYPES.machineConfig && role === 'owner') ? 'write' : 'read';
  }
  if (role === 'none' || id === 'local' || !roleKnows(role, type) || isImportedMachinery(world, type, clusterName)) {
    return null;
  }

  return isOwner(role) ? 'write' : 'read';
}
