import { management } from './features';
import { attachHost } from '../host';
import { listOwned } from '../api/steve';

function attach(objects, isPrime = true) {
  const dispatch = jest.fn().mockResolvedValue({ data: [] });

  attachHost({
    isPrime: () => isPrime,
    store:   { dispatch, getters: { 'management/byId': (_type, id) => objects[id], 'management/canList': () => true } },
  });

  return dispatch;
}

it.each([
  ['available', { status: { default: true, prime: true } }, true, 'https://example.com'],
  ['available', { spec: { value: true }, status: { default: false } }, false, 'https://example.com'],
  ['prime-only', { status: { default: true, prime: true } }, false, ''],
  ['feature-off', { spec: { value: true }, status: { lockedValue: false } }, true, 'https://example.com'],
  ['feature-off', undefined, true, ''],
  ['no-chart-repository', { status: { default: true } }, true, ''],
])('is %s for the feature %j (Prime: %s)', (expected, feature, isPrime, value) => {
  attach({ 'cluster-autoscaling': feature, 'cluster-autoscaler-chart-repository': { value } }, isPrime);
  expect(management()).toBe(expected);
});

it.each([
  [true, 'filter'],
  [false, 'labelSelector'],
])('with the SQL cache %s, lists a cluster’s machines by %s', async(isOn, parameter) => {
  const dispatch = attach({ 'ui-sql-cache': { status: { default: isOn } } });

  await listOwned('Machine', { object: { metadata: { namespace: 'ns', name: 'shop' } } });
  expect([...new URL(dispatch.mock.calls[0][1].url, 'http://host').searchParams.keys()]).toEqual([parameter]);
});
