import { RANCHER_MIN_SIZE } from '../../../../sandbox/world/names';
import { codes, factsOf, situation } from '../../../../tests/support/builders';
import { toggleEdit } from './draft';
import { editInPlace, followLiveCounts, reviewForm, undoneBySaving } from './formReview';

const reviewed = (saved, edited) => reviewForm(factsOf(situation(), { status: { value: null } }), [saved], [edited])[0];

it('checks the count of a pool that is not autoscaled too', () => {
  const control = (quantity) => [{ name: 'control', etcdRole: true, quantity }];

  expect([0, 'abc', 2].map((count) => codes(reviewForm(factsOf(situation()), control(3), control(count))[0].issues))).toEqual([
    ['last-of-role'],
    ['not-whole'],
    [],
  ]);
});

it('follows a count that was left alone and warns of one that was not', () => {
  const pools = (...counts) => counts.map((quantity, index) => ({
    name:               `p${ index }`,
    quantity,
    autoscalingMinSize: 1,
    autoscalingMaxSize: 9,
    drainBeforeDelete:  true,
  }));
  const [saved, edited] = [pools(2, 2), pools(2, 5)];

  followLiveCounts(pools(3, 8), saved, edited);
  expect(edited).toEqual(pools(3, 5));
  expect(reviewForm(factsOf(situation()), saved, edited).map(({ issues }) => codes(issues))).toEqual([[], ['count-moved']]);
});

it('does not take a typed count for drift', () => {
  const edited = { name: 'workers', quantity: 8 };
  const review = reviewed({ name: 'workers', quantity: 1 }, edited);

  editInPlace(review, toggleEdit(review.pool, review.values, true));
  expect(edited).toEqual({ name: 'workers', quantity: 8, autoscalingMinSize: 4, autoscalingMaxSize: 16 });
});

it('leaves another provider’s bounds alone when a pool is turned on and off again', () => {
  const managed = { name: 'batch', quantity: 1, autoscalingMinSize: 1, autoscalingMaxSize: 2 };
  const saved = { name: 'workers', quantity: 1, machineDeploymentAnnotations: { [RANCHER_MIN_SIZE]: '1' } };
  const edited = structuredClone(saved);

  for (const enabled of [true, false]) {
    const [, review] = reviewForm(factsOf(situation()), [managed, saved], [managed, edited]);

    editInPlace(review, toggleEdit(review.pool, review.values, enabled));
    expect('autoscalingMaxSize' in edited).toBe(enabled);
  }
  expect(edited).toEqual(saved);
});

it('objects to bounds that were cleared until autoscaling is turned off, and not to stored nulls', () => {
  const saved = { name: 'workers', quantity: 1, autoscalingMinSize: 1, autoscalingMaxSize: 4 };
  const edited = { ...saved, autoscalingMinSize: null, autoscalingMaxSize: null };

  expect([saved, edited].map((stored) => codes(reviewed(stored, edited).issues))).toEqual([['not-whole', 'not-whole'], []]);
  editInPlace(reviewed(saved, edited), { enabled: false });
  expect(edited).toEqual({ name: 'workers', quantity: 1 });
});

it.each([
  ['someone added one', 'a b', 'a', 'a', ['b']],
  ['someone removed one', 'a', 'a b', 'a b', ['b']],
  ['someone reordered them', 'b a', 'a b', 'a b', []],
  ['the user adds and removes', 'a b', 'a b', 'a c', []],
  ['the user’s own save has landed', 'a c', 'a b', 'a c', []],
])('names the pools that saving would take back when %s', (_case, live, saved, edited, expected) => {
  expect(undoneBySaving(...[live, saved, edited].map((names) => names.split(' ').map((name) => ({ name }))))).toEqual(expected);
});
