import fc from 'fast-check';
import { SEEDED } from '../../../../tests/support/builders';
import { parseDuration } from './duration';
import { podRequests, workloadOf } from './pods';
import { parseQuantity } from './quantity';
import { selects } from './selector';
import { indexSelectors, matches } from './selectorIndex';
import { tolerates } from './taints';

it.each([
  ['500m', 0.5],
  ['1.5Gi', 1.5 * 2 ** 30],
  ['5G', 5e9],
  ['1e3', 1000],
  ['1E', 1e18],
  ['8 Gi', null],
  ['8gb', null],
  ['', null],
])('reads the quantity %s', (text, value) => expect(parseQuantity(text)).toBe(value));

it.each([
  ['1h30m', 5_400_000],
  ['1.5s', 1500],
  ['0', 0],
  ['30', null],
  ['1d', null],
  ['10 m', null],
  ['-1m', null],
])('reads the duration %s', (text, ms) => expect(parseDuration(text)).toBe(ms));

it('counts init containers, sidecars and overhead as the scheduler does', () => {
  const asks = (cpu, more) => ({ resources: { requests: { cpu } }, ...more });
  const spec = {
    initContainers: [asks('100m', { restartPolicy: 'Always' }), asks('2')],
    containers:     [asks('1'), asks('200m')],
    overhead:       { cpu: '10m' },
  };

  expect(podRequests({ spec })).toEqual({ cpu: 2110 });
  expect(podRequests({ spec: { ...spec, containers: [asks('3')] } })).toEqual({ cpu: 3110 });
});

it('takes a ReplicaSet for its Deployment only by the template hash', () => {
  const metadata = { name: 'p', ownerReferences: [{ kind: 'ReplicaSet', name: 'web-5d4f', controller: true }] };

  expect(workloadOf({ metadata: { ...metadata, labels: { 'pod-template-hash': '5d4f' } } })).toMatchObject({
    kind: 'Deployment',
    name: 'web',
  });
  expect(workloadOf({ metadata })).toMatchObject({ kind: 'ReplicaSet', name: 'web-5d4f' });
});

it('selects everything with an empty selector, and nothing with none', () => {
  expect([selects({}, {}), selects(null, {}), selects({ matchExpressions: [{ key: 'a', operator: 'NotIn', values: ['b'] }] }, {})]).toEqual(
    [true, false, true],
  );
});

it.each([
  [{ operator: 'Exists' }, true],
  [{ key: 'gpu', value: 'yes' }, true],
  [{ key: 'gpu', value: 'no' }, false],
  [{ key: 'gpu', operator: 'Exists', effect: 'NoExecute' }, false],
])('the toleration %j of gpu=yes:NoSchedule is %s', (toleration, expected) => {
  expect(tolerates({ spec: { tolerations: [toleration] } }, { key: 'gpu', value: 'yes', effect: 'NoSchedule' })).toBe(expected);
});

it('finds through the index just the selectors that match', () => {
  const [key, value] = [fc.constantFrom('a', 'b', 'c'), fc.constantFrom('1', '2')];
  const operator = fc.constantFrom('In', 'NotIn', 'Exists', 'DoesNotExist');
  const selector = fc.record({
    namespaces:   fc.constantFrom(null, ['x'], ['x', 'y']),
    requirements: fc.array(fc.record({ key, operator, values: fc.array(value, { minLength: 1, maxLength: 2 }) }), { maxLength: 3 }),
  });
  const metadata = fc.record({ namespace: fc.constantFrom('x', 'y'), labels: fc.dictionary(key, value) });

  fc.assert(fc.property(fc.array(selector), fc.record({ metadata }), (selectors, pod) => {
    const found = indexSelectors([...selectors.keys()], (index) => selectors[index])(pod);

    expect(found.sort((a, b) => a - b)).toEqual([...selectors.keys()].filter((index) => matches(selectors[index], pod)));
  }), SEEDED);
});
