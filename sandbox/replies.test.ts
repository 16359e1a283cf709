// Holds the sandbox to the replies of a real Rancher 2.15.0.
import { situation } from '../tests/support/builders';
import { RECORDED_REPLIES } from '../tests/support/replies';
import { addScenario } from './fleet';
import { MONITORING } from './fleet/production';
import { startSandbox } from './server';
import { managementIdOf, RANCHERS_AUTOSCALER } from './world/world';

const ROLE_IN_SANDBOX = { developer: 'project-member', 'logged-out': 'owner' };
const WATCH_OR_EXPLORER = /watch=1|\/k8s\/clusters\/[^/]+\/v1\//;

/** The cluster that the replies were recorded on: `control`, `workers` and `batch`, in that order. */
function shop({ cluster, pool, ...snapshot }) {
  const named = (name, namespace) => ({ metadata: { name, namespace }, spec: {}, status: {} });

  cluster.spec.rkeConfig.machinePools = ['control', 'workers', 'batch'].map(pool);
  snapshot.podDisruptionBudgets.push(named('autoscaler', 'kube-system'));
  snapshot.horizontalPodAutoscalers.push(named('web', 'default'));
  snapshot.namespaces.push(named('default'), named('kube-system'));
}

/** The proxy passes Prometheus's replies on as they are. */
const EXCHANGES = RECORDED_REPLIES.filter(({ path, status }) => path.includes('/proxy/') && status === 200).map(({ path, body }) => {
  const [below, query] = path.split('/proxy/api/v1/')[1].split('?');

  return { path: below, parameters: Object.fromEntries(new URLSearchParams(query)), body };
});

async function ask({ role, method, path, sent, status, csrf = 'sandbox' }, host = '2.15') {
  const sandbox = await startSandbox({ dashboard: '', host, role: ROLE_IN_SANDBOX[role] ?? role });
  const type = method === 'PATCH' ? 'application/json-patch+json' : 'application/json';

  addScenario(sandbox.world, 'local');
  sandbox.world.add('shop', {
    ...situation(shop, '04-at-max-with-pending-pods'),
    autoscalers: [{ ...RANCHERS_AUTOSCALER, name: AUTOSCALER }],
  });
  Object.assign(sandbox.world.workload('shop'), { services: status === 404 ? [] : [MONITORING], exchanges: EXCHANGES });
  sandbox.world.loggedOut = role === 'logged-out';
  const node = sandbox.world.workload('shop').nodes[0].metadata.name;
  const ownPath = path.replace(/c-m-(?!unknown)\w+/, managementIdOf('shop')).replace(/(?<=\/nodes\/).+/, node);
  const response = await fetch(sandbox.origin + ownPath, {
    method,
    body:    sent && JSON.stringify(sent),
    headers: { 'content-type': type, cookie: 'CSRF=sandbox', 'x-api-csrf': csrf },
  });
  const text = await response.text();

  await sandbox.close();

  return { status: response.status, contentType: response.headers.get('content-type'), body: text && JSON.parse(text) };
}

const AUTOSCALER = 'cluster-autoscaler-clusterapi-cluster-autoscaler';
const pathOf = (link) => link.replace(/^http:\/\/[^/]+/, '').replace(/c-m-\w+/, '').replace(
  /(machines|machinesets|machinedeployments|management\.cattle\.io.*clusters)\/.*/,
  '$1',
);

function shapeOf(body) {
  const { links = {}, code, reason, Code, status } = body;

  return {
    keys:    Object.keys(body).sort(),
    links:   Object.entries(links).map(([name, link]) => `${ name } ${ pathOf(link) }`).sort(),
    error:   [code, reason, Code],
    allowed: status?.allowed,
  };
}

function summary({ status, contentType, body }) {
  const [first] = [body.data, body.items].find(Array.isArray) ?? [];

  // Which fields an item has depends on the item, but what Steve adds to it does not.
  return {
    status,
    contentType,
    ...shapeOf(body),
    item: first && { links: shapeOf(first).links, type: first.type && first.id && first.type },
  };
}

it.each(RECORDED_REPLIES.filter(({ path }) => !WATCH_OR_EXPLORER.test(path)))('$role: $method $path', async(recorded) => {
  expect(summary(await ask(recorded))).toEqual(summary(recorded));
});

it.each([
  ['2.13', 404],
  ['2.14', 404],
  ['2.15', 200],
])('answers a PATCH below /v1 on %s with %i, and one on the Kubernetes path with 200', async(host, status) => {
  const paths = [
    '/v1/provisioning.cattle.io.clusters/fleet-default/shop',
    '/apis/provisioning.cattle.io/v1/namespaces/fleet-default/clusters/shop',
  ];
  const replies = await Promise.all(paths.map((path) => ask({ role: 'owner', method: 'PATCH', path, sent: [] }, host)));

  expect(replies.map((reply) => reply.status)).toEqual([status, 200]);
});

it.each([
  ['GET', '/v1/provisioning.cattle.io.clusters?filter=spec.kubernetesVersion=1', 422],
  ['GET', '/k8s/clusters/c-m-shop/api/v1/pods?fieldSelector=spec.priority=1', 400],
  ['GET', '/k8s/clusters/c-m-shop/api/v1/pods?other=1', 400],
  ['GET', '/k8s/clusters/c-m-shop/apis/apps/v1/pods', 404],
  ['DELETE', '/k8s/clusters/c-m-shop/api/v1/namespaces/default/pods/x', 405],
  ['GET', '/v3/other', 404],
])('refuses %s %s with %i', async(method, path, status) => expect((await ask({ role: 'admin', method, path })).status).toBe(status));
