import { scenario } from '../../../../../tests/support/builders';
import { boundClaim, budget, madeUp, mounting, pod } from '../../../../../tests/support/madeUp';
import { GIBIBYTE } from '../../kube/quantity';
import { HOSTNAME } from '../../kube/selector';
import { rehearse } from './index';

const on = (app, indexes, more = {}) => indexes.map((index) => pod(`${ app }-${ index }`, { on: `a-${ index }`, ...more }));
const cluster = (pods, budgets = [], lists = {}) => madeUp({ a: { size: 3 } }, { pods, podDisruptionBudgets: budgets, ...lists });
const guarding = (app, allowed) => [budget(app, { app }, allowed)];
const names = (entries) => entries.map(({ workload }) => workload.name);
const outcomes = (snapshot, plan = {}) => rehearse(snapshot, { group: 'a', ...plan }).steps.map(({ outcome }) => outcome).join(' ');
const postgres = (role) => ({ kind: 'Cluster', labels: { 'cnpg.io/cluster': 'db', 'cnpg.io/instanceRole': role } });
const ofPrimary = [budget('db-primary', { 'cnpg.io/instanceRole': 'primary' }, 0)];
const bare = { ...pod('bare-0', { on: 'a-1' }), metadata: { name: 'bare', namespace: 'default' } };
const IN_PLACE = { inPlace: true, drain: true };

it.each([
  ['a budget of 0', cluster(on('db', [1]), guarding('db', 0)), {}, 'done hangs not-reached'],
  ['the same without a drain', cluster(on('db', [1]), guarding('db', 0)), { drain: false }, 'done done done'],
  ['a budget that recovers', cluster(on('db', [0, 1, 2]), guarding('db', 1)), {}, 'done done done'],
  ['two budgets', cluster(on('db', [0, 1]), [...guarding('db', 1), budget('all', {}, 1)]), {}, 'hangs not-reached not-reached'],
  [
    'a primary with a replica',
    cluster([...on('db', [0], postgres('primary')), ...on('db', [1], postgres('replica'))], ofPrimary),
    {},
    'done done done',
  ],
  ['a primary alone', cluster(on('db', [0], postgres('primary')), ofPrimary), {}, 'hangs not-reached not-reached'],
  ['Longhorn', cluster(on('im', [1], { labels: { 'longhorn.io/component': 'x' } }), guarding('im', 0)), {}, 'done unknown done'],
  ['a bare pod', cluster([bare]), {}, 'done done done'],
  ['a bare pod, in place', cluster([bare]), IN_PLACE, 'done hangs not-reached'],
  ['budgets that were not read', cluster(on('db', [0]), [], { podDisruptionBudgets: undefined }), {}, 'unknown unknown unknown'],
])('goes through the machines with %s', (_case, snapshot, plan, expected) => expect(outcomes(snapshot, plan)).toBe(expected));

it('hangs on the next replica once a volume was lost with its machine, and not in place', () => {
  const pods = [...on('db', [0], mounting('local')), ...on('db', [1, 2])];
  const snapshot = cluster(pods, guarding('db', 1), boundClaim('local', HOSTNAME, 'a-0'));
  const { steps, stranded, lost, release } = rehearse(snapshot, { group: 'a' });

  expect(steps[1]).toMatchObject({ outcome: 'hangs', blockers: [{ pod: { name: 'db-1' }, budget: { name: 'db' } }] });
  expect([names(stranded), lost[0].what, release]).toEqual([['db'], 'volume', undefined]);
  expect(outcomes(snapshot, IN_PLACE)).toBe('done done done');
});

it('gives up on a pod after the drain timeout', () => {
  const snapshot = cluster(on('db', [1]), guarding('db', 0));

  snapshot.machineDeployments[0].spec.template = { spec: { nodeDrainTimeout: '5m' } };
  expect([outcomes(snapshot), names(rehearse(snapshot, { group: 'a' }).down)]).toEqual(['done done done', ['db']]);
});

it('names the workloads that are down for a moment, which more surge makes more of', () => {
  const snapshot = cluster([...on('single', [0]), ...on('pair', [0, 1])]);

  expect(names(rehearse(snapshot, { group: 'a' }).down)).toEqual(['single']);
  snapshot.machineDeployments[0].spec.strategy = { rollingUpdate: { maxSurge: '50%' } };
  expect(rehearse(snapshot, { group: 'a' })).toMatchObject({ down: { length: 2 }, extra: { surge: 2 } });
});

it('strands a pod that the new size is too small for', () => {
  const plan = { group: 'a', size: { cpu: 2000, memory: 8 * GIBIBYTE } };

  expect(names(rehearse(cluster([...on('big', [0], { cpu: '3' }), ...on('small', [1])]), plan).stranded)).toEqual(['big']);
});

it('says what would release a hang, and refuses a group that does not exist', () => {
  expect(rehearse(scenario('production'), { group: 'shop-web-a', drain: true }).release.command).toContain('patch pdb/ledger');
  expect(() => rehearse(cluster([]), { group: 'b' })).toThrow('no group named b');
});
