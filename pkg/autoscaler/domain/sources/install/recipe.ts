// How to install the autoscaler with its `rancher` provider. See docs/self-install.md.
import { dump } from 'js-yaml';
import { commandLine, kubectl } from '../../kube/commandLine';
import type { Cluster } from '../../model/cluster';
import { MOUNT_PATH, RELEASE_NAME, type Renewal, renewalObjects, SECRET_NAME } from './renewal';

export const RECIPE_STEPS = ['rights', 'secret', 'values', 'install'] as const;

/** The text to copy for each step. */
export type Recipe = Record<(typeof RECIPE_STEPS)[number], string>;

const CHART = { repository: 'https://kubernetes.github.io/autoscaler', version: '9.59.0' };
const CA_CERTS = `$(${ kubectl('local', 'get', 'settings.management.cattle.io', 'cacerts', '-o', 'jsonpath={.value}') })`;

/** Without `update` on Machines, a scale-down drains the node and then fails. */
function grantRights({ object: { metadata: { name, namespace = '' } } }: Cluster): string {
  const roles = {
    cluster:  ['--verb=get,update', '--resource=clusters.provisioning.cattle.io', `--resource-name=${ name }`],
    machines: ['--verb=get,list,update', '--resource=machines.cluster.x-k8s.io'],
  };

  return Object.entries(roles).flatMap(([subject, rule]) => {
    const role = `${ name }-autoscaler-${ subject }`;
    const create = (...words: string[]) => kubectl('local', '-n', namespace, 'create', ...words);

    return [create('role', role, ...rule), `${ create('rolebinding', role, `--role=${ role }`) } --user="\${USER_ID:?}"`];
  }).join('\n');
}

function createSecret(cluster: Cluster, serverUrl: string): string {
  const { name, namespace } = cluster.object.metadata;
  const config = JSON.stringify({ url: serverUrl, clusterName: name, clusterNamespace: namespace });
  const create = kubectl(cluster.name, '-n', 'kube-system', 'create', 'secret', 'generic', SECRET_NAME);

  return [
    create,
    commandLine(`--from-literal=cloud-config=${ config }`),
    `--from-literal=token="\${TOKEN:?}"`,
    `--from-literal=ca.crt="${ CA_CERTS }"`,
  ].join(' \\\n  ');
}

function helmValues(cluster: Cluster, release: string, renewal: Renewal): string {
  const values = {
    cloudProvider:      'rancher',
    fullnameOverride:   RELEASE_NAME,
    image:              { tag: `v${ release }` },
    // The chart renders no Deployment without this, though the provider does not read it.
    autoDiscovery:      { clusterName: cluster.object.metadata.name },
    cloudConfigPath:    `${ MOUNT_PATH }/cloud-config`,
    extraVolumeSecrets: { config: { name: SECRET_NAME, mountPath: MOUNT_PATH } },
    // The provider has no setting for Rancher's own certificate authority.
    extraEnv:           { SSL_CERT_FILE: `${ MOUNT_PATH }/ca.crt` },
    extraEnvSecrets:    { RANCHER_TOKEN: { name: SECRET_NAME, key: 'token' } },
    extraArgs:          { 'emit-per-nodegroup-metrics': true },
    extraObjects:       renewalObjects(renewal),
  };

  return dump(values, { lineWidth: -1, noRefs: true });
}

export function recipeFor(cluster: Cluster, release: string, renewal: Renewal): Recipe {
  const chart = ['cluster-autoscaler', `--repo=${ CHART.repository }`, `--version=${ CHART.version }`];

  return {
    rights:  grantRights(cluster),
    secret:  createSecret(cluster, renewal.serverUrl),
    values:  helmValues(cluster, release, renewal),
    install: commandLine(
      'helm',
      `--kube-context=${ cluster.name }`,
      '-n',
      'kube-system',
      'install',
      RELEASE_NAME,
      ...chart,
      '-f',
      'values.yaml',
    ),
  };
}
