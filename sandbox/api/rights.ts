import type { Resource, Role } from '../types';
import { TYPES } from '../world/names';
import type { Workload } from '../world/workload';
import { managementIdOf, type World } from '../world/world';

const OF_A_CLUSTER: string[] = [
  TYPES.machineDeployment,
  TYPES.machinePool,
  TYPES.machineSet,
  TYPES.machine,
  TYPES.controlPlane,
  TYPES.machineConfig,
];

export const roleIn = ({ settings }: World, workload: Workload | undefined): Role =>
  settings.role === 'none' ? 'none' : (workload?.role ?? settings.role);

export const isOwner = (role: Role): boolean => role === 'admin' || role === 'owner';

/** Steve has no schema for a type that the user has no right to at all. */
export function knowsType({ settings: { role } }: World, type: string): boolean {
  if (type === TYPES.deployment || type === TYPES.pod) {
    return role === 'admin';
  }

  return isOwner(role) || !OF_A_CLUSTER.includes(type) || (role === 'member' && type !== TYPES.machineSet);
}

function managementIdFor(type: string, { metadata, spec }: Resource): string | undefined {
  if (type === TYPES.managementCluster) {
    return metadata.name;
  }

  return type === TYPES.cluster ? managementIdOf(metadata.name) : spec?.clusterName ? managementIdOf(String(spec.clusterName)) : undefined;
}

export function rightTo(world: World, type: string, object: Resource): 'write' | 'read' | null {
  const id = managementIdFor(type, object);
  const workload = world.workloads.get(id ?? '');
  const role = roleIn(world, workload);

  if (!id) {
    return role === 'admin' || type === 'userpreference' || (type === TYPES.machineConfig && role === 'owner') ? 'write' : 'read';
  }
  if (role === 'none' || (id === 'local' && role !== 'admin') || (type === TYPES.machineSet && role === 'member')) {
    return null;
  }

  return isOwner(role) ? 'write' : 'read';
}
