// What each command does is tested against a real API server, in tests/contract/advice.test.ts.
import { simulated } from '../../../../../tests/support/builders';
import { inEnglish } from '../../../../../tests/support/english';
import { budget, madeUp, pod, replicas } from '../../../../../tests/support/madeUp';
import { explainNodes } from '../../diagnosis/nodes/explainNodes';
import { rankSavings } from '../savings';

const SCRATCH = { volumes: [{ name: 'tmp', emptyDir: {} }] };
const OWNED = { ownerReferences: [{ kind: 'Queue', name: 'orders', controller: true }] };
const OPEN = { disruptionsAllowed: 1 };
const BY_ISTIO = { 'app.kubernetes.io/managed-by': 'istio-operator' };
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
  ['a budget that is open', { pods: members(SCRATCH), podDisruptionBudgets: [{ ...closed(OWNED), status: OPEN }] }, 'Queue orders'],
  ['its label on the budget', { pods: members(), podDisruptionBudgets: [closed({ labels: BY_ISTIO })] }, 'istio-operator'],
])('names only the owner where another operator has %s', (_case, lists, owner) => {
  expect(new Set(adviceIn(lists).map((advice) => JSON.stringify(advice))))
    .toEqual(new Set([JSON.stringify({ code: 'other-operator', values: { owner } })]));
});

it.each([
  ['unhealthy', 'a member has no pod', { statefulSets: [set(5)] }],
  ['unread', 'the StatefulSet was not read', { statefulSets: undefined }],
  ['no-majority', 'there are two members', { pods: members().slice(1), statefulSets: [set(2)] }],
  ['needs-budget', 'one node has all the scratch data', { pods: members(SCRATCH), podDisruptionBudgets: [] }],
  ['uncounted', 'the limit lets a pod go', { podDisruptionBudgets: [{ ...closed(), spec: { ...closed().spec, minAvailable: '50%' } }] }],
  ['operator-data', 'an operator has its data on the node', {
    pods: members({ labels: { 'strimzi.io/cluster': 'db' }, volumes: [{ name: 'data-0', emptyDir: {} }] }),
  }],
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

it('leaves a budget alone that guards data on the nodes', () => {
  const advice = adviceIn({ pods: members({ volumes: [{ name: 'db', hostPath: { path: '/db' } }] }) });

  expect(advice.map(({ code }) => code)).toEqual(new Array(6).fill('host-path'));
});

it('annotates only the pods whose nodes would go, and names all that they lose', () => {
  const volumes = [...SCRATCH.volumes, { name: 'cache', emptyDir: { medium: 'Memory' } }];
  const pods = [0, 1, 2].map((index) => pod(`db-${ index }`, { on: `a-${ index }`, volumes }));
  const snapshot = madeUp({ a: { size: 3, min: 1 } }, { pods, podDisruptionBudgets: [budget('db', { app: 'db' }, 1)] });
  const [{ nodes, remedy }] = rankSavings(simulated(snapshot)).ranked;

  expect(nodes).toHaveLength(2);
  expect(remedy.values).toEqual({ count: 2, volumes: 'tmp, cache' });
  expect(remedy.command.match(/(?<=pod\/db-)\d/g).sort()).toEqual(nodes.map((node) => node.at(-1)).sort());
});
