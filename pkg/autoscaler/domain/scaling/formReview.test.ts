import { MAX_SIZE, MIN_SIZE, RANCHER_MIN_SIZE } from '../../../../sandbox/world/names';
import { codes, factsOf, scenario } from '../../../../tests/support/builders';
import { openForm as open } from '../../../../tests/support/editors';
import { toggleEdit } from './draft';
import { undoneBySaving } from './formMerge';
import { warningsOf } from './review';

const HOLD = { 'autoscaler-ui/hold': '{"v":1,"min":1,"max":10,"heldAt":4}' };
const workers = (min, quantity, max, machineDeploymentAnnotations) => JSON.parse(JSON.stringify({
  name: 'workers', quantity, autoscalingMinSize: min, autoscalingMaxSize: max, drainBeforeDelete: true, machineDeploymentAnnotations
}));

it('leaves a pool that does not autoscale to Rancher’s own fields, but checks it in our tab', () => {
  const form = open([workers(1, 2, 4), { name: 'control', etcdRole: true, quantity: 3, drainBeforeDelete: true }]);

  form.edited[1].quantity = 2;
  expect(form.review().issues).toEqual([]);
  form.type({ count: '1' });
  expect(codes(form.review().issues)).toEqual(['quorum-count']);
});

it('in YAML, warns of shrinking etcd, of removing a pool undrained, and of a very large new pool', () => {
  const form = open([
    { name: 'control', etcdRole: true, quantity: 3, drainBeforeDelete: true },
    { ...workers(1, 2, 4), drainBeforeDelete: false },
  ]);

  form.isYaml = true;
  form.edited[0].quantity = 1;
  form.edited[1] = { name: 'huge', quantity: 5000 };
  expect(form.reviews().map((review) => [review.pool.name, codes(warningsOf(review)), codes(review.effects)])).toEqual([
    ['control', ['quorum-count'], ['remove']],
    ['huge', ['large-jump'], ['add']],
    ['workers', ['undrained'], ['disable', 'uninstall', 'remove-undrained']],
  ]);
});

it('keeps a hold through a failed save that would have ended it', () => {
  const form = open([workers(4, 4, 4, HOLD)]);

  form.type({ max: '6' });
  expect(form.review().effects).toContainEqual({ code: 'end-hold', values: { min: 1, max: 10 } });
  expect(form.save()).toEqual(workers(4, 4, 6));
  form.type({ max: '4' });
  expect(form.save()).toEqual(workers(4, 4, 4, HOLD));
});

it('makes a bound temporary, and restores it over a bound that was typed', () => {
  const term = { by: 'a', at: '2026-01-01T00:00:00Z', until: '2026-02-01T00:00:00Z' };
  const first = open([workers(1, 2, 4)]);

  first.type({ max: '9' });
  first.type({ term });
  const second = open([first.save()]);

  second.type({ max: '12' });
  second.type({ temporary: 'restore', term: undefined });
  expect(second.save()).toEqual(workers(1, 2, 4));
  second.type({ temporary: 'keep', term: undefined });
  expect(second.save()).toEqual(workers(1, 2, 9));
});

it('follows bounds and a count that someone else has changed', () => {
  const form = open([workers(1, 2, 4)]);

  form.receive(workers(1, 12, 20));
  expect([form.review().issues, form.save()]).toEqual([[], workers(1, 12, 20)]);
});

it('keeps a typed count that the live count passes through, and warns once it has moved on', () => {
  const form = open([workers(1, 1, 9)]);

  form.type({ count: '3' });
  form.receive(workers(1, 3, 9));
  expect(form.review().issues).toEqual([]);
  form.receive(workers(1, 5, 9));
  expect([codes(form.review().issues), form.save().quantity]).toEqual([['count-moved'], 3]);
});

it('warns where someone else has changed the bound that was typed', () => {
  const form = open([workers(1, 1, 4)]);

  form.type({ max: '8' });
  form.receive(workers(1, 1, 20));
  expect(form.review().issues).toMatchObject([{ code: 'bound-moved', values: { from: '20', to: '8' } }]);
});

it('keeps a hold whose maximum is typed again, and ends one that is given a range', () => {
  const notesAfter = (...typed) => {
    const form = open([workers(4, 4, 4, HOLD)]);

    typed.forEach((max) => form.type({ max }));

    return form.save().machineDeploymentAnnotations;
  };

  expect([notesAfter('', '4'), notesAfter('', '6')]).toEqual([HOLD, undefined]);
});

describe('Rancher’s copies of the bounds', () => {
  const copies = { [MIN_SIZE]: '1', [MAX_SIZE]: '4' };

  it('go when Rancher’s own box is cleared, or they would take over', () => {
    const form = open([workers(1, 2, 4, copies)]);

    delete form.edited[0].autoscalingMinSize;
    delete form.edited[0].autoscalingMaxSize;
    expect([form.review().values.enabled, form.save()]).toEqual([false, workers(undefined, 2)]);
  });

  it.each([
    ['stay while they agree', workers(1, 2, 4, copies), {}, copies],
    ['go when the bounds change', workers(1, 2, 4, copies), { max: '9' }, undefined],
    ['go when they were stale already', workers(1, 2, 6, copies), {}, undefined],
  ])('%s', (_case, saved, edit, expected) => {
    const form = open([saved]);

    form.type(edit);
    expect(form.save().machineDeploymentAnnotations).toEqual(expected);
  });
});

it('warns of Rancher’s own box where the cluster has its own autoscaler', () => {
  const snapshot = scenario('own-rancher');
  const form = open([snapshot.pool('workers')], factsOf(snapshot));

  Object.assign(form.edited[0], { autoscalingMinSize: 1, autoscalingMaxSize: 2 });
  expect(codes(form.review().issues)).toEqual(['second-autoscaler']);
});

it('warns of drift that saving would set off', () => {
  const snapshot = scenario('drift');

  expect(open([snapshot.pool('workers')], factsOf(snapshot)).review().issues).toMatchObject([
    { code: 'enforces', values: { from: 1, to: 3 } },
  ]);
});

it('proposes bounds around a count that was just typed', () => {
  const form = open([{ name: 'workers', quantity: 1 }]);

  form.type({ count: '8' });
  form.type(toggleEdit(form.review().pool, form.review().values, true));
  expect(form.save()).toEqual({ name: 'workers', quantity: 8, autoscalingMinSize: 4, autoscalingMaxSize: 16 });
});

it('leaves another provider’s bounds alone when a pool is turned on and off again', () => {
  const saved = { name: 'other', quantity: 1, machineDeploymentAnnotations: { [RANCHER_MIN_SIZE]: '1' } };
  const form = open([workers(1, 1, 2), saved]);

  [true, false].forEach((enabled) => form.type(toggleEdit(form.review().pool, form.review().values, enabled)));
  expect(form.save()).toEqual(saved);
});

it('objects to bounds that were cleared until autoscaling is turned off, and not to stored nulls', () => {
  const form = open([workers(1, 1, 4)]);

  Object.assign(form.edited[0], { autoscalingMinSize: null, autoscalingMaxSize: null });
  expect([form, open([workers(null, 1, null)])].map(({ review }) => codes(review().issues))).toEqual([['not-whole', 'not-whole'], []]);
  form.type({ enabled: false });
  expect(form.save()).toEqual(workers(undefined, 1));
});

it.each([
  ['someone added one', 'a b', 'a', 'a', ['b']],
  ['someone removed one', 'a', 'a b', 'a b', ['b']],
  ['someone reordered them', 'b a', 'a b', 'a b', []],
  ['the user adds and removes', 'a b', 'a b', 'a c', []],
  ['the user’s own save has landed', 'a c', 'a b', 'a c', []],
])('names the pools that saving would take back when %s', (_case, ...lists) => {
  const [live, base, edited] = lists.slice(0, 3).map((names) => names.split(' ').map((name) => ({ name })));

  expect(undoneBySaving({ base, edited }, live)).toEqual(lists[3]);
});
