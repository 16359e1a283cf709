// What each command does is tested against a real API server, in tests/contract/advice.test.ts.
import { inEnglish } from '../../../../../tests/support/english';
import { budget, madeUp, pod, replicas } from '../../../../../tests/support/madeUp';
import { explainNodes } from '../../diagnosis/nodes/explainNodes';

const SCRATCH = { volumes: [{ name: 'tmp', emptyDir: {} }] };
const OWNED = { ownerReferences: [{ kind: 'Queue', name: 'orders', controller: true }] };
const members = (more = {}) => replicas(3, 'db', { on: 'a-0', kind: 'StatefulSet', ...more });
const set = (count, more = {}) => ({ metadata: { name: 'db', namespace: 'default', ...more }, spec: { replicas: count } });

function closed(metadata = {}) {
  const own = budget('db', { app: 'db' }, 0);

  return {
    metadata: { ...own.metadata, ...metadata },
    spec:     { ...own.spec, minAvailable: 3 },
    status:   { ...own.status, expectedPods: 3, currentHealthy: 3 },
  };
}

function adviceIn(lists) {
  const [{ blockers }] = explainNodes(madeUp({ a: { size: 2 } }, { podDisruptionBudgets: [closed()], statefulSets: [set(3)], ...lists }));

  return blockers.map(({ advice }) => advice);
}

it.each([
  ['longhorn', { 'longhorn.io/component': 'instance-manager' }, /kubernetes-cluster-autoscaler-enabled/],
  ['cloudnativepg', { 'cnpg.io/cluster': 'db' }, /inheritedMetadata/],
  ['zalando', { application: 'spilo' }, /pdb_master_label_selector/],
  ['strimzi', { 'strimzi.io/cluster': 'db' }, /template\.pod\.metadata/],
  ['eck', { 'elasticsearch.k8s.elastic.co/cluster-name': 'db' }, /nodeSets/],
  ['rook', { rook_cluster: 'ceph' }, /fixed size/],
])('names the setting of %s, for its budget and its volumes alike', (code, labels, setting) => {
  const advice = adviceIn({ pods: members({ labels, ...SCRATCH }) });

  expect(advice).toEqual(new Array(6).fill({ code, values: { owner: '' } }));
  expect(inEnglish(`remedy.${ code }`)).toMatch(setting);
});

it.each([
  ['the pod', { pods: [pod('db-0', { on: 'a-0', kind: 'Queue' })] }, 'Queue db'],
  ['its StatefulSet', { pods: members(), statefulSets: [set(3, OWNED)] }, 'Queue orders'],
  ['its budget', { pods: members(), podDisruptionBudgets: [closed(OWNED)] }, 'Queue orders'],
])('names only the owner where another operator has %s', (_case, lists, owner) => {
  expect(new Set(adviceIn(lists).map((advice) => JSON.stringify(advice))))
    .toEqual(new Set([JSON.stringify({ code: 'other-operator', values: { owner } })]));
});

it.each([
  ['unhealthy', 'a member has no pod', { statefulSets: [set(5)] }],
  ['unread', 'the StatefulSet was not read', { statefulSets: undefined }],
  ['no-majority', 'there are two members', { pods: members().slice(1), statefulSets: [set(2)] }],
])('gives no command, but “%s”, where %s', (code, _case, lists) => {
  expect(adviceIn({ pods: members(), ...lists })[0]).toEqual({ code, values: expect.anything() });
});

it.each([
  ['Fleet', { labels: { 'fleet.cattle.io/bundle-name': 'db' } }],
  ['Argo CD', { annotations: { 'argocd.argoproj.io/tracking-id': 'db' } }],
])('gives the change for the source of a budget from %s', (manager, metadata) => {
  const [{ source, command }] = adviceIn({ pods: members(), podDisruptionBudgets: [closed(metadata)] });

  expect([source, command]).toEqual([{ manager, change: { spec: { minAvailable: 2 } } }, undefined]);
});
