// Following a list, against a real API server.
import fc from 'fast-check';
import { isProtected, protectionWrite } from '../../pkg/autoscaler/domain/model/protection';
import { commit } from '../../pkg/autoscaler/rancher/api/commit';
import { follow } from '../../pkg/autoscaler/rancher/api/follow';
import { readPart } from '../../pkg/autoscaler/rancher/api/inventory';
import { SEEDED } from '../support/builders';
import { connect, create, fetchFromKube, JSON_PATCH, kube, read, until } from './kube';

const CLUSTER = { managementId: 'c-1', object: { writable: true } };
const PODS = '/api/v1/namespaces/followed/pods';
const EVENTS = '/api/v1/namespaces/followed/events';
const { signal } = new AbortController();

// No scheduler of this name runs, so they stay pending.
const addPod = (name) => create(PODS, { metadata: { name }, spec: { schedulerName: 'none', containers: [{ name: 'a', image: 'none' }] } });
const bind = (name) => create(`${ PODS }/${ name }/binding`, { metadata: { name }, target: { name: 'some-node' } });
const label = (name, value) =>
  kube('PATCH', `${ PODS }/${ name }`, [{ op: 'add', path: '/metadata/labels', value: { value } }], JSON_PATCH);
const addEvent = (name, component) =>
  create(EVENTS, { metadata: { name }, involvedObject: { kind: 'Pod', namespace: 'followed', name }, source: { component } });

const contents = ({ items }) => items.map(({ metadata }) => [metadata.name, metadata.labels?.value]).sort();
const onServer = async() => contents(await read(`${ PODS }?fieldSelector=spec.nodeName=`));
const next = (known, part = 'pendingPods') => readPart(CLUSTER, { part, namespace: 'followed' }, known, signal);

let requests;

/** `onWatch` may tamper with a watch's reply. */
function connectThrough(onWatch = (reply) => reply) {
  requests = [];
  connect({
    async around(_method, send, url) {
      requests.push(url.includes('watch=1') ? 'watch' : 'list');

      return url.includes('watch=1') ? onWatch(await send()) : send();
    },
  });
}

beforeAll(async() => {
  await create('/api/v1/namespaces', { metadata: { name: 'followed' } });
  await Promise.all(Array.from({ length: 30 }, (_, index) => addPod(`pod-${ index }`)));
});

it('stays equal to the server through seeded changes, with one list', async() => {
  const rounds = fc.sample(fc.array(fc.constantFrom('add', 'label', 'bind', 'delete'), { maxLength: 4 }), { ...SEEDED, numRuns: 6 });
  let made = 0;

  connectThrough();
  let known = await next();

  for (const round of rounds) {
    for (const change of round) {
      const [[name]] = await onServer();
      const actions = {
        add:    () => addPod(`added-${ made++ }`),
        label:  () => label(name, String(made++)),
        bind:   () => bind(name),
        delete: () => kube('DELETE', `${ PODS }/${ name }`),
      };

      await actions[change]();
    }
    known = await next(known);
    expect(contents(known)).toEqual(await onServer());
  }
  expect(new Set(rounds.flat()).size).toBe(4);
  expect(requests).toEqual(['list', ...rounds.map(() => 'watch')]);
});

it('follows the autoscaler’s events, which have no cache', async() => {
  connectThrough();
  const known = await next(undefined, 'events');

  await addEvent('ours', 'cluster-autoscaler');
  await addEvent('other', 'kubelet');
  expect([contents(await next(known, 'events')), requests]).toEqual([[['ours', undefined]], ['list', 'watch']]);
});

it('lists again when its version has expired', async() => {
  const request = { group: 'example.com', resource: 'things' };
  const version = { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } };

  // The cache of a new kind of object does not reach back before it.
  await create('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', {
    metadata: { name: 'things.example.com' },
    spec:     { group: 'example.com', scope: 'Cluster', names: { kind: 'Thing', plural: 'things' }, versions: [version] },
  });
  await until(async() => (await fetchFromKube('/apis/example.com/v1/things?resourceVersion=0')).ok);
  await create('/apis/example.com/v1/things', { apiVersion: 'example.com/v1', kind: 'Thing', metadata: { name: 'one' } });
  connectThrough();
  const known = await follow(CLUSTER, request, { items: [], resourceVersion: '1' }, signal);

  expect([contents(known), requests, known.failedWatches]).toEqual([[['one', undefined]], ['watch', 'list'], 0]);
});

it('loses nothing to a reply that is cut', async() => {
  let cuts = 1;

  connectThrough((reply) => (cuts-- > 0 ? { ...reply, body: { data: reply.body.data.slice(0, -40) } } : reply));
  const known = await next();

  await addPod('whole');
  await addPod('cut');
  const partial = await next(known);

  expect(partial.items).toHaveLength(known.items.length + 1);
  expect([contents(await next(partial)), requests]).toEqual([await onServer(), ['list', 'watch', 'watch']]);
});

it('falls back to lists behind a proxy that refuses watches, and soon stops trying', async() => {
  connectThrough(() => ({ status: 405, body: {} }));
  let known = await next();

  await addPod('behind-a-proxy');
  for (let polls = 0; polls < 4; polls++) {
    known = await next(known);
  }
  expect([contents(known), requests]).toEqual([await onServer(), ['list', 'watch', 'list', 'watch', 'list', 'list', 'list']]);
});

it('protects a node and ends that, leaving its other annotations', async() => {
  const target = { kind: 'Node', namespace: '', name: 'protected', clusterId: 'c-1' };

  connect();
  await create('/api/v1/nodes', { metadata: { name: target.name, annotations: { other: 'stays' } } });
  const outcomes = [];

  for (const isWanted of [true, false]) {
    const { result, object } = await commit(target, (node) => protectionWrite(node, isWanted));

    outcomes.push([result, isProtected(object), object.metadata.annotations.other]);
  }
  await kube('DELETE', `/api/v1/nodes/${ target.name }`);
  expect(outcomes).toEqual([['saved', true, 'stays'], ['saved', false, 'stays']]);
});
