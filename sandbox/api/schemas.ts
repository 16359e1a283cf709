import { HOSTS } from '../hosts';
import { TYPES } from '../world/names';
import type { World } from '../world/world';
import type { KubePath } from './kubePath';
import { isOwner, knowsType } from './rights';

/** Kind, and whether it is namespaced. Those beyond `TYPES` are what the dashboard needs to start and to show its form. */
const KINDS: Record<string, [string, boolean]> = {
  [TYPES.cluster]:                   ['Cluster', true],
  [TYPES.managementCluster]:         ['Cluster', false],
  [TYPES.nativeCluster]:             ['Cluster', true],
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

/** Where Kubernetes serves a type. */
export function apiOf({ settings }: World, type: string) {
  const [kind, namespaced] = KINDS[type];
  const group = type.split('.').slice(0, -1).join('.');
  const version = group.includes('x-k8s') ? HOSTS[settings.host].capi : group === 'management.cattle.io' ? 'v3' : 'v1';

  return { kind, namespaced, group, version, apiVersion: [group, version].filter(Boolean).join('/'), resource: `${ kind.toLowerCase() }s` };
}

/** Cluster API still serves v1beta1 where it prefers v1beta2. */
export function typeServedAt(world: World, path: KubePath): string | undefined {
  return Object.keys(KINDS).find((type) => {
    const { group, version, resource } = apiOf(world, type);
    const versions = group.includes('x-k8s') ? [version, 'v1beta1'] : [version];

    return group === path.group && resource === path.resource && versions.includes(path.version);
  });
}

export function steveSchemas(world: World, origin: string): object[] {
  const mayWrite = isOwner(world.settings.role);

  return Object.keys(KINDS)
    .filter((type) => knowsType(world, type))
    .map((type) => ({
      id:                type,
      type:              'schema',
      pluralName:        `${ type }s`,
      links:             { self: `${ origin }/v1/schemas/${ type }`, collection: `${ origin }/v1/${ type }s` },
      collectionMethods: mayWrite || type === 'ext.cattle.io.selfuser' ? ['GET', 'POST'] : ['GET'],
      resourceMethods:   mayWrite ? ['GET', 'PUT', 'PATCH', 'DELETE'] : ['GET'],
      resourceFields:    null,
      attributes:        {
        ...apiOf(world, type),
        verbs:   ['get', 'list', 'watch', ...(mayWrite ? ['create', 'update', 'patch', 'delete'] : [])],
        columns: [{ name: 'Name', field: '$.metadata.name', type: 'string' }],
      },
    }));
}

export function schemaDefinition(type: string): object {
  const resourceFields = type === TYPES.machineConfig ? { size: { type: 'string', description: 'The size of a machine' } } : {};

  return { id: type, type: 'schemaDefinition', definitionType: type, definitions: { [type]: { type, resourceFields } } };
}
