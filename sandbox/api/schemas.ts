import { HOSTS } from '../hosts';
import { TYPES } from '../world/names';
import type { World } from '../world/world';
import { isOwner, knowsType } from './rights';

/** Kind, and whether it is namespaced. Those beyond `TYPES` are what the dashboard needs to start and to show its form. */
const KINDS: Record<string, [string, boolean]> = {
  [TYPES.cluster]:                   ['Cluster', true],
  [TYPES.managementCluster]:         ['Cluster', false],
  [TYPES.machineDeployment]:         ['MachineDeployment', true],
  [TYPES.machinePool]:               ['MachinePool', true],
  [TYPES.machineSet]:                ['MachineSet', true],
  [TYPES.machine]:                   ['Machine', true],
  [TYPES.controlPlane]:              ['KubeadmControlPlane', true],
  [TYPES.machineConfig]:             ['ExampleConfig', true],
  [TYPES.feature]:                   ['Feature', false],
  [TYPES.setting]:                   ['Setting', false],
  [TYPES.deployment]:                ['Deployment', true],
  [TYPES.pod]:                       ['Pod', true],
  'management.cattle.io.project':    ['Project', true],
  'management.cattle.io.user':       ['User', false],
  'management.cattle.io.nodedriver': ['NodeDriver', false],
  'ext.cattle.io.selfuser':          ['SelfUser', false],
  'catalog.cattle.io.uiplugin':      ['UIPlugin', true],
  'catalog.cattle.io.clusterrepo':   ['ClusterRepo', false],
  namespace:                         ['Namespace', false],
  secret:                            ['Secret', true],
  count:                             ['Count', false],
  userpreference:                    ['UserPreference', false],
};

/** The type behind a path segment, which may be its plural. */
export const typeNamed = (world: World, segment: string): string | undefined =>
  [segment, segment.replace(/s$/, '')].find((type) => Object.hasOwn(KINDS, type) && knowsType(world, type));

export function steveSchemas(world: World, origin: string): object[] {
  const mayWrite = isOwner(world.settings.role);

  return Object.entries(KINDS)
    .filter(([type]) => knowsType(world, type))
    .map(([type, [kind, namespaced]]) => ({
      id:                type,
      type:              'schema',
      pluralName:        `${ type }s`,
      links:             { self: `${ origin }/v1/schemas/${ type }`, collection: `${ origin }/v1/${ type }s` },
      collectionMethods: mayWrite || type === 'ext.cattle.io.selfuser' ? ['GET', 'POST'] : ['GET'],
      resourceMethods:   mayWrite ? ['GET', 'PUT', 'PATCH', 'DELETE'] : ['GET'],
      resourceFields:    null,
      attributes:        {
        kind,
        namespaced,
        group:    type.split('.').slice(0, -1).join('.'),
        resource: `${ kind.toLowerCase() }s`,
        version:  type.includes('x-k8s') ? HOSTS[world.settings.host].capi : 'v1',
        verbs:    ['get', 'list', 'watch', ...(mayWrite ? ['create', 'update', 'patch', 'delete'] : [])],
        columns:  [{ name: 'Name', field: '$.metadata.name', type: 'string' }],
      },
    }));
}

export function schemaDefinition(type: string): object {
  const resourceFields = type === TYPES.machineConfig ? { size: { type: 'string', description: 'The size of a machine' } } : {};

  return { id: type, type: 'schemaDefinition', definitionType: type, definitions: { [type]: { type, resourceFields } } };
}
