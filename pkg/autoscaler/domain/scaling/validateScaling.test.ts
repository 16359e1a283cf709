import { validateScaling } from './validateScaling';

const issues = ([min, count, max], pool = {}) =>
  validateScaling({ min, count, max }, pool).map(({ field, severity, code }) => `${ severity } ${ field } ${ code }`);

it.each([[[1, 2, 3]], [[' 1 ', '002', '03']], [[0, 0, 2147483647]], [[3, 3, 3]], [[null, 0, undefined]]])('accepts %j', (values) => {
  expect(issues(values)).toEqual([]);
});

it.each(['', ' ', '1.5', '1,5', '1e3', 'abc', '0x2', '+2', '1 2', '２', 1.5, NaN, null])('refuses the count %j', (count) => {
  expect(issues([1, count, 3])).toEqual(['error count not-whole']);
});

it.each([
  [['-1', 1, 3], {}, ['error min negative']],
  [[1, 1, '2147483648'], {}, ['error max too-large']],
  [[1, 1, ''], {}, ['error max bound-missing']],
  [[undefined, 1, 3], {}, ['error min bound-missing']],
  [['', 1, ''], {}, ['error min not-whole', 'error max not-whole']],
  [[4, 3, 3], {}, ['error min min-above-max']],
  [[1, 1, 0], {}, ['error max max-zero']],
  [[0, 0, 0], {}, ['error max max-zero']],
  [[5, 2, 10], {}, ['error count below-min']],
  [[1, 20, 10], {}, ['error count above-max']],
  [[5, 2, 10], { countManager: '' }, []],
  [[0, 1, 3], { etcd: true }, ['error min min-zero-role', 'warning min quorum']],
  [[1, 1, 3], { controlPlane: true }, ['warning min quorum']],
  [[null, 0, null], { etcd: true }, ['error count last-of-role']],
  [[null, 0, null], { etcd: true, count: 3, elsewhere: { etcd: 3 } }, ['warning count quorum-count']],
  [[0, 1, 3], { capacity: 'missing' }, ['error min needs-capacity']],
  [[0, 1, 3], { capacity: 'unknown' }, ['warning min capacity-unknown']],
  [[1, 2, 9], { count: 4, drains: false }, ['warning count undrained']],
  [[1, 2, 9], { count: 4, drains: true }, []],
  [[1, 5, 9], { count: 8, countSeen: 2, drains: true }, ['warning count count-moved']],
  [[1, 30, 40], { count: 3, max: 40 }, ['warning count large-jump']],
  [[1, 75, 200], { count: 100, max: 200 }, ['warning count large-jump']],
  [[1, 110, 200], { count: 100, max: 200 }, []],
  [[1, 3, 500], { count: 3, max: 5 }, ['warning max large-max']],
  [[0, 1, 3], { worker: true, elsewhere: { worker: 0 } }, ['warning min no-workers']],
  [[0, 1, 3], { worker: true, elsewhere: { worker: 1 } }, []],
])('%j on %j gives %j', (values, pool, expected) => expect(issues(values, pool)).toEqual(expected));

it('offers the nearest bound as the fix', () => {
  expect([2, 20].map((count) => validateScaling({ min: 5, count, max: 10 })[0].fix)).toEqual([5, 10]);
});
