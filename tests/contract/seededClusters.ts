// Small, crowded clusters in which every filter of the scheduler has something to refuse.
import fc from 'fast-check';
import { HOSTNAME, ZONE } from '../../pkg/autoscaler/domain/kube/selector';
import { apartFrom, beside, podTerm, spreadBy } from '../support/madeUp';

const sometimes = (arbitrary, oneIn = 4) => fc.oneof({ arbitrary: fc.constant({}), weight: oneIn - 1 }, { arbitrary, weight: 1 });
const mergeTwo = (a, b) => ({ ...a, ...b, labels: { ...a.labels, ...b.labels }, affinity: { ...a.affinity, ...b.affinity } });
const merged = (...parts) => fc.tuple(...parts).map((objects) => objects.reduce(mergeTwo));

const app = fc.constantFrom('web', 'db', 'cache');
const zone = fc.constantFrom('x', 'y', 'z');
const topologyKey = fc.constantFrom(HOSTNAME, ZONE);
const policy = fc.constantFrom('Honor', 'Ignore');
const TAINT = { key: 'dedicated', value: 'batch' };

export const NAMESPACES = { near: { team: 'a' }, far: { team: 'b' } };

const nodeShape = merged(
  fc.record({ cpu: fc.constantFrom('2', '4'), pods: fc.constantFrom('4', '9'), attachLimit: fc.constantFrom(1, 2) }),
  fc.oneof({ arbitrary: zone.map((name) => ({ labels: { [ZONE]: name } })), weight: 7 }, fc.constant({})),
  sometimes(fc.constantFrom('1', '8').map((size) => ({ labels: { size } })), 2),
  sometimes(fc.constantFrom('NoSchedule', 'NoExecute', 'PreferNoSchedule').map((effect) => ({ taints: [{ ...TAINT, effect }] }))),
  sometimes(fc.constant({ 'example.com/gpu': '1' })),
  sometimes(fc.constant({ cordoned: true }), 8),
);

const termScope = fc.constantFrom(
  {},
  { namespaces: ['far'] },
  { namespaceSelector: {} },
  { namespaceSelector: { matchLabels: { team: 'a' } } },
  { matchLabelKeys: ['track'] },
);
const term = fc.tuple(app, topologyKey, termScope).map((parts) => podTerm(...parts));
const spreadOptions = fc.record(
  {
    maxSkew:            fc.constantFrom(1, 2),
    minDomains:         fc.constantFrom(2, 4),
    nodeAffinityPolicy: policy,
    nodeTaintsPolicy:   policy,
    matchLabelKeys:     fc.constant(['track']),
  },
  { requiredKeys: [] },
);
const nodeRequirement = fc.constantFrom(
  { key: 'size', operator: 'Gt', values: ['4'] },
  { key: 'size', operator: 'DoesNotExist' },
  { key: ZONE, operator: 'NotIn', values: ['x'] },
);
const nodeAffinity = fc.array(nodeRequirement.map((one) => ({ matchExpressions: [one] })), { minLength: 1, maxLength: 2 }).map((terms) => ({
  affinity: {
    nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: terms } },
  },
}));
const port = fc.record({ protocol: fc.constantFrom('TCP', 'TCP', 'UDP'), hostIP: fc.constantFrom('', '192.0.2.1', '192.0.2.2') });
const initContainer = fc.constantFrom(undefined, 'Always')
  .map((restartPolicy) => ({ name: 'init', image: 'none', restartPolicy, resources: { requests: { cpu: '1' } } }));

const podShape = app.chain((name) => merged(
  fc.record({
    app:       fc.constant(name),
    namespace: fc.constantFrom('near', 'near', 'far'),
    labels:    fc.record({ track: fc.constantFrom('old', 'new') }),
    cpu:       fc.constantFrom('100m', '100m', '500m', '1500m'),
  }),
  sometimes(fc.constant({ requests: { 'example.com/gpu': '1' } }), 12),
  sometimes(fc.constantFrom({ tolerations: [TAINT] }, { tolerations: [{ operator: 'Exists' }] })),
  sometimes(zone.map((value) => ({ nodeSelector: { [ZONE]: value } }))),
  sometimes(nodeAffinity, 6),
  sometimes(port.map((hostPort) => ({ hostPort }))),
  sometimes(initContainer.map((container) => ({ initContainers: [container] })), 8),
  sometimes(fc.array(term, { minLength: 1, maxLength: 2 }).map((terms) => beside(...terms)), 6),
  sometimes(term.map((one) => apartFrom(one)), 6),
  sometimes(fc.tuple(topologyKey, spreadOptions).map(([key, options]) => spreadBy(name, key, options)), 3),
  sometimes(fc.record({ volume: fc.record({ zone, kind: fc.constantFrom('affinity', 'label', 'unbound') }) })),
));

export const seededClusters = (count, seed) => fc.sample(fc.record({
  nodes: fc.array(nodeShape, { minLength: 3, maxLength: 5 }),
  pods:  fc.array(podShape, { minLength: 30, maxLength: 30 }),
}), { seed, numRuns: count, unbiased: true });
