// The recipe's commands and manifests. The chart and Rancher are not here, so `helm install` and the renewal are not run.
import { load } from 'js-yaml';
import { recipeFor } from '../../pkg/autoscaler/domain/sources/install/recipe';
import { create, crdFiles, fetchFromKube, installCrd, read, until } from './kube';
import { sh } from './terminal';

const CLUSTER = { name: 'shop', object: { metadata: { name: 'shop', namespace: 'default' } } };
const recipe = recipeFor(CLUSTER, '1.35.2', {
  serverUrl:     'https://rancher.example.com',
  shellImage:    'rancher/shell',
  tokenLifetime: Infinity,
});

async function installKind(group, version, kind, scope) {
  const plural = `${ kind.toLowerCase() }s`;
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };

  await create('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', {
    metadata: { name: `${ plural }.${ group }` },
    spec:     { group, scope, names: { kind, plural }, versions: [{ name: version, served: true, storage: true, schema }] },
  });
  await until(async() => (await fetchFromKube(`/apis/${ group }/${ version }/${ plural }`)).ok);
}

it('grants what the provider needs, and no other cluster', async() => {
  const may = (request) => sh(`kubectl --context=local -n default --as=u-1 auth can-i ${ request } || true`).trim();

  await installCrd(crdFiles('provisioning.cattle.io_clusters.yaml').at(-1), 'v1');
  await installKind('cluster.x-k8s.io', 'v1beta2', 'Machine', 'Namespaced');
  expect(() => sh(`(${ recipe.rights.split('\n')[1] })`)).toThrow(/USER_ID/);
  sh(`USER_ID=u-1\n${ recipe.rights }`);
  expect(['update clusters.provisioning.cattle.io/shop', 'update machines', 'get clusters.provisioning.cattle.io/other'].map(may))
    .toEqual(['yes', 'yes', 'no']);
});

it('stores the token with Rancher’s certificate', async() => {
  await installKind('management.cattle.io', 'v3', 'Setting', 'Cluster');
  await create(
    '/apis/management.cattle.io/v3/settings',
    { apiVersion: 'management.cattle.io/v3', kind: 'Setting', metadata: { name: 'cacerts' }, value: 'A\nB' },
  );
  sh(`TOKEN=token-1:secret\n${ recipe.secret }`);
  const { data } = await read('/api/v1/namespaces/kube-system/secrets/autoscaler-cloud-config');

  expect([load(atob(data['cloud-config'])), atob(data.token), atob(data['ca.crt'])])
    .toEqual([{ url: 'https://rancher.example.com', clusterName: 'shop', clusterNamespace: 'default' }, 'token-1:secret', 'A\nB']);
});

it('has a renewal job that the server takes', () => {
  const list = { kind: 'List', apiVersion: 'v1', items: load(recipe.values).extraObjects };

  expect(sh('kubectl --context=shop apply --dry-run=server -f -', JSON.stringify(list)).match(/created/g)).toHaveLength(4);
});
