import { parseDuration } from './duration';
import { matchesSelectors, untoleratedTaint } from './placement';
import { podRequests, workloadOf } from './pods';
import { parseQuantity } from './quantity';
import { selects } from './selector';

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

it('needs one affinity term to hold, and a toleration for each hard taint', () => {
  const place = {
    name:   'n',
    labels: { zone: 'b' },
    taints: [
      { key: 'gpu', value: 'yes', effect: 'NoSchedule' },
      { key: 'soft', effect: 'PreferNoSchedule' },
    ],
  };
  const inZones = (...zones) => {
    const nodeSelectorTerms = zones.map((zone) => ({ matchExpressions: [{ key: 'zone', operator: 'In', values: [zone] }] }));

    return { spec: { affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } } } };
  };
  const tolerates = (toleration) => !untoleratedTaint({ spec: { tolerations: [toleration] } }, place);

  expect([matchesSelectors(inZones('a', 'b'), place), matchesSelectors(inZones('a'), place)]).toEqual([true, false]);
  expect(
    [
      { operator: 'Exists' },
      { key: 'gpu', value: 'yes' },
      { key: 'gpu', value: 'no' },
      { key: 'gpu', operator: 'Exists', effect: 'NoExecute' },
    ].map(tolerates),
  ).toEqual([true, true, false, false]);
});
