// The API server that `npm run test:contract` started, and a dashboard store whose requests go to it.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { load } from 'js-yaml';
import { planDraft } from '../../pkg/autoscaler/domain/scaling/planDraft';
import { commit } from '../../pkg/autoscaler/rancher/api/commit';
import { attachHost } from '../../pkg/autoscaler/rancher/host';

const { KUBE_URL, KUBE_TOKEN, RANCHER_CRDS } = process.env;
const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';

export const CLUSTERS = '/apis/provisioning.cattle.io/v1/namespaces/default/clusters';
export const JSON_PATCH = 'application/json-patch+json';

jest.setTimeout(300_000);

export async function kube(method, url, body, type = 'application/json', parse = JSON.parse) {
  const response = await fetch(KUBE_URL + url, {
    method,
    body:    body && JSON.stringify(body),
    headers: { authorization: `Bearer ${ KUBE_TOKEN }`, 'content-type': type },
  });

  return { status: response.status, body: parse(await response.text()) };
}

export const read = async(url) => (await kube('GET', url)).body;

export async function create(url, object) {
  const { status, body } = await kube('POST', url, object);

  expect(status === 201 ? 'created' : body.message).toBe('created');

  return body;
}

export function crdFiles(name) {
  const files = fs
    .readdirSync(RANCHER_CRDS, { recursive: true })
    .filter((file) => path.basename(file) === name)
    .sort();

  if (!files.length) {
    throw new Error(`There is no ${ name } below ${ RANCHER_CRDS }.`);
  }

  return files;
}

export const fetchFromKube = (url) => fetch(KUBE_URL + url, { headers: { authorization: `Bearer ${ KUBE_TOKEN }` } });

export async function until(isDone) {
  while (!(await isDone())) {
    await sleep(200);
  }
}

/** With one version only: without Cluster API's conversion webhook, the server would prune the other's fields. */
export async function installCrd(file, version) {
  const crd = load(fs.readFileSync(path.join(RANCHER_CRDS, file), 'utf8'));
  const { group, names, versions } = crd.spec;

  await kube('DELETE', `${ CRDS }/${ crd.metadata.name }`);
  await until(async() => (await kube('GET', `${ CRDS }/${ crd.metadata.name }`)).status === 404);
  await create(CRDS, { ...crd, spec: { ...crd.spec, versions: [{ ...versions.find(({ name }) => name === version), storage: true }] } });
  await until(async() => (await fetchFromKube(`/apis/${ group }/${ version }/${ names.plural }`)).ok);
}

/**
 * Stands in for Steve. It adds links to a read below `/v1`, and takes no write there, as before Rancher 2.15.
 * `around` can race a request, or lose its reply.
 */
export function connect({ capi = 'v1beta2', around = (_method, send) => send() } = {}) {
  async function dispatch(_action, { url, method = 'get', data, headers, responseType }) {
    const [, group, plural, namespace, name] = (method === 'get' && /^\/v1\/(.+)\.(\w+)\/(.+)\/(.+)$/.exec(url)) || [];
    const raw = group
      ? `/apis/${ group }/${ group.includes('x-k8s') ? capi : 'v1' }/namespaces/${ namespace }/${ plural }/${ name }`
      : url.replace('/k8s/clusters/c-1', '');
    const parse = responseType ? (text) => ({ data: text }) : JSON.parse;
    const { status, body } = await around(method, () => kube(method.toUpperCase(), raw, data, headers['content-type'], parse), raw);
    const reply = Object.defineProperty({ ...body, ...group && { links: { update: url } } }, '_status', { value: status });

    return status < 300 ? reply : Promise.reject(reply);
  }

  attachHost({ store: { dispatch, getters: {} } });
}

export const factsFor = (object, more = {}, cluster = {}) => ({
  cluster:       { object: { ...object, writable: true }, ready: true, nativeOwner: null, ...cluster },
  management:    'available',
  status:        { value: null },
  machineGroups: [],
  installations: [],
  ...more,
});

/** The write path of the dialog. */
export const save = (facts, draft) => Promise.all(planDraft(facts, draft).map(({ target, replan }) => commit(target, replan)));

export const clusterWith = (name, pools) => ({
  apiVersion: 'provisioning.cattle.io/v1',
  kind:       'Cluster',
  metadata:   { name, namespace: 'default' },
  spec:       {
    kubernetesVersion: 'v1.33.4+rke2r1',
    rkeConfig:         {
      chartValues:  { cni: { mtu: 1400 } },
      machinePools: pools.map((pool) => ({ machineConfigRef: { kind: 'ExampleConfig', name: pool.name }, ...pool })),
    },
  },
});
