import { parse as parseShell } from 'shell-quote';
import { codes, scenario, simulated } from '../../../../tests/support/builders';
import { budget, madeUp, pod } from '../../../../tests/support/madeUp';
import { rankSavings } from './savings';

const savingsOf = (snapshot) => rankSavings(simulated(snapshot));
const ranking = (snapshot) => savingsOf(snapshot).ranked.map(({ cause, nodes }) => [cause.kind, nodes.length]);
const spreadOver = (app, indexes, more = {}) => indexes.map((index) => pod(`${ app }-${ index }`, { on: `a-${ index }`, ...more }));
const SCRATCH = { volumes: [{ name: 'tmp', emptyDir: {} }] };

it('ranks the causes of the production cluster, each with its change', () => {
  const snapshot = scenario('production');
  const { ranked, together, anyway } = savingsOf(snapshot);
  const [minimum, ledger, indexer] = ranked.map(({ remedy }) => remedy);

  expect(ranked.map(({ nodes, capacity }) => [nodes.length, capacity.cpu])).toEqual([[3, 48_000], [2, 16_000], [1, 8000]]);
  expect([together.nodes.length, anyway.nodes.length, minimum.edit.change]).toEqual([6, 0, { min: '1' }]);
  expect(ledger.command).toBe(
    `kubectl --context=shop -n payments patch pdb/ledger --type=json -p '[{"op":"test","path":"/spec/minAvailable","value":2},{"op":"replace","path":"/spec/minAvailable","value":1}]'`,
  );
  expect(indexer).toEqual({ code: 'single-replica', values: { name: 'indexer' } });
});

it('counts only the nodes that can go together', () => {
  const pods = spreadOver('db', [0, 1, 2, 3], { cpu: '1500m' });

  expect(ranking(madeUp({ a: { size: 4 } }, { pods, podDisruptionBudgets: [budget('db', { app: 'db' }, 0)] }))).toEqual([['budget', 2]]);
});

it('credits no cause with a node that another keeps too, or that goes anyway', () => {
  const pods = [...spreadOver('db', [0, 1], SCRATCH), ...spreadOver('big', [2], { cpu: '3' })];
  const { ranked, together, anyway } = savingsOf(madeUp({ a: { size: 4 } }, {
    pods,
    podDisruptionBudgets: [budget('db', { app: 'db' }, 0)],
  }));

  expect([ranked, together.nodes, anyway.nodes]).toEqual([[], ['a-0', 'a-1'], ['a-3']]);
});

it('finds a minimum that the pool has not reached yet, and leaves one node to a pool that could not grow from none', () => {
  expect(savingsOf(madeUp({ a: { size: 5, min: 3 } }))).toMatchObject({ anyway: { nodes: { length: 2 } }, ranked: [{ size: 1 }] });
});

it('leaves out a node whose pods it cannot judge', () => {
  const { ranked, undecided, doubts } = savingsOf(madeUp({ a: { size: 2, min: 1 } }, {
    pods: [...spreadOver('job', [0], { ...SCRATCH, schedulerName: 'volcano' }), ...spreadOver('big', [1], { cpu: '3' })],
  }));

  expect([ranked, undecided, codes(doubts)]).toEqual([[], 1, ['other-scheduler']]);
});

it('keeps a name from the cluster as one word of the command', () => {
  const hostile = pod(`web-x'; $(reboot) "`, { on: 'a-0', ...SCRATCH });
  const sibling = { ...pod('web-1', { on: 'a-1', cpu: '3' }), metadata: { ...hostile.metadata, name: 'web-1' } };

  expect(parseShell(savingsOf(madeUp({ a: { size: 2, min: 1 } }, { pods: [hostile, sibling] })).ranked[0].remedy.command)).toEqual([
    'kubectl', '--context=shop', '-n', 'default', 'annotate', '--overwrite', `pod/${ hostile.metadata.name }`,
    'cluster-autoscaler.kubernetes.io/safe-to-evict-local-volumes=tmp',
  ]);
});

it('ranks an operator as one cause, although it keeps each node twice', () => {
  const pods = [0, 1].map((index) =>
    pod(`manager-${ index }`, { on: `a-${ index }`, kind: 'InstanceManager', labels: { 'longhorn.io/component': 'x' } }));
  const snapshot = madeUp({ a: { size: 3, min: 1 } }, {
    pods:                 [...pods, ...spreadOver('big', [2], { cpu: '3' })],
    podDisruptionBudgets: [budget('manager', { app: 'manager' }, 0)],
  });

  expect(savingsOf(snapshot).ranked).toMatchObject([{ cause: { kind: 'operator' }, nodes: ['a-0', 'a-1'], remedy: { code: 'longhorn' } }]);
});
