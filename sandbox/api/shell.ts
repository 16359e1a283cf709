// What the dashboard asks for on its way to any page, none of which concerns autoscaling.
import { HOSTS } from '../hosts';
import { KUBERNETES_VERSION } from '../world/clusterObjects';
import { TYPES, WORKSPACE } from '../world/names';
import type { World } from '../world/world';
import { collection, type Reply, type Request, steveError } from './http';

const USER_ID = 'user-sandbox';
const EMPTY_IN_NORMAN = ['clusters', 'cloudcredentials', 'clusterregistrationtokens'];

export function seedShell({ store, settings: { host, role, prime, feature, chartRepository = true } }: World, theme: string): void {
  const settings = {
    'ui-performance':          '',
    'ui-content-enabled':      'false',
    'first-login':             'false',
    'system-default-registry': '',
    ...Object.fromEntries(
      ['cluster', 'fleet'].flatMap((agent) =>
        ['priority-class', 'pod-disruption-budget'].map((name) => [`${ agent }-agent-default-${ name }`, '{}']),
      ),
    ),
    'display-add-extension-repos-banner':  'false',
    'ui-banners':                          '{}',
    'eula-agreed':                         '2026-01-01T00:00:00Z',
    'server-url':                          'https://rancher.example.com',
    'server-version':                      HOSTS[host].rancher,
    'rke2-default-version':                KUBERNETES_VERSION,
    'k3s-default-version':                 KUBERNETES_VERSION,
    'cluster-autoscaler-chart-repository': chartRepository && (prime || !HOSTS[host].primeOnly) ? 'https://charts.example.com' : '',
  };
  const features = {
    'multi-cluster-management': true,
    rke2:                       true,
    'ui-sql-cache':             true,
    uiextension:                true,
    harvester:                  false,
    'cluster-autoscaling':      feature,
  };

  Object.entries(settings).forEach(([name, value]) => store.put(TYPES.setting, { metadata: { name }, value, default: '' }));
  Object.entries(features).forEach(([name, value]) => store.put(TYPES.feature, {
    metadata: { name },
    spec:     { value: null },
    status:   { default: value, lockedValue: null, prime: name === 'cluster-autoscaling' && HOSTS[host].primeOnly },
  }));
  [WORKSPACE, 'fleet-local'].forEach((name) => store.put('namespace', { metadata: { name } }));
  store.put('management.cattle.io.user', { metadata: { name: USER_ID }, username: role, principalIds: [`local://${ USER_ID }`] });
  store.put('management.cattle.io.nodedriver', {
    metadata: { name: 'example' },
    spec:     { displayName: 'example', active: true, builtin: false, addCloudCredential: false },
  });
  store.put('userpreference', {
    metadata: { name: USER_ID },
    data:     { theme: JSON.stringify(`ui-${ theme }`), 'read-whatsnew': JSON.stringify(HOSTS[host].rancher) },
  });
}

function norman({ settings }: World, origin: string, name: string): Reply {
  const lists: Record<string, object[]> = {
    // Without the last, the form would take each field of a machine config for a credential, and hide it.
    schemas: ['principal', 'user', 'cluster', 'cloudCredential', 'clusterRegistrationToken', 'exampleCredentialConfig'].map((id) => ({
      id:                id.toLowerCase(),
      type:              'schema',
      collectionMethods: id.endsWith('Token') ? [] : ['GET'],
      resourceMethods:   ['GET'],
      resourceFields:    {},
      links:             { collection: `${ origin }/v3/${ id.toLowerCase() }s` },
    })),
    principals: [
      {
        id:            `local://${ USER_ID }`,
        type:          'principal',
        me:            true,
        provider:      'local',
        principalType: 'user',
        loginName:     settings.role,
        name:          settings.role,
        links:         {},
      },
    ],
    users: [
      {
        id:           USER_ID,
        type:         'user',
        uuid:         USER_ID,
        me:           true,
        username:     settings.role,
        principalIds: [`local://${ USER_ID }`],
        links:        {},
      },
    ],
  };
  const isKnown = name in lists || EMPTY_IN_NORMAN.includes(name);

  return isKnown ? collection(name.replace(/s$/, ''), lists[name] ?? []) : steveError(404, 'NotFound', 'The sandbox does not serve this.');
}

export function shell(world: World, { url }: Request): Reply | undefined {
  const { host, prime } = world.settings;
  const [, first, second] = url.pathname.split('/');

  if (first === 'v3') {
    return norman(world, url.origin, second);
  }
  if (/^\/v1\/ext\.cattle\.io\.selfusers?$/.test(url.pathname)) {
    return { status: 201, body: { type: 'ext.cattle.io.selfuser', metadata: {}, status: { userID: USER_ID } } };
  }

  return {
    rancherversion:    { body: { Version: HOSTS[host].rancher, GitCommit: 'sandbox', RancherPrime: String(prime) } },
    version:           { body: { gitVersion: 'v1.34.3' } },
    'v1-public':       collection('authProvider', []),
    'v3-public':       collection('authProvider', []),
    'v1-rke2-release': collection('release', [
      {
        id:         KUBERNETES_VERSION,
        version:    KUBERNETES_VERSION,
        serverArgs: { cni: { type: 'array', options: ['none'] } },
        agentArgs:  {},
        charts:     {},
      },
    ]),
    'v1-k3s-release': collection('release', []),
  }[first];
}
