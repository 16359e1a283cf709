import { codes, diagnosisOf, situation } from '../../../../../tests/support/builders';
import { helpedByRaising, maxToFit } from './explainPending';

const pending = (edit) => diagnosisOf(
  situation((snapshot) => {
    edit?.({ ...snapshot, waiting: snapshot.pods.find(({ metadata }) => metadata.name === 'scaler-cxw95') });
  }, '04-at-max-with-pending-pods'),
).pending;
const scaler = (edit) => pending(edit).find(({ workload }) => workload.name === 'scaler');

it('advises a higher maximum for scaler, but not for huge or gpu', () => {
  expect(pending().map((group) => [group.workload.name, helpedByRaising(group)?.pool.name, codes(group.fits)])).toEqual([
    ['gpu', undefined, ['selector', 'taint']],
    ['huge', undefined, ['too-small', 'taint']],
    ['scaler', 'workers', ['at-max', 'taint']],
  ]);
  expect(scaler().causes).toMatchObject([
    { code: 'taint', pools: ['batch'] },
    { code: 'max-size', pools: ['workers'] },
  ]);
});

it('makes one row of 500 replicas, and proposes room for all', () => {
  const group = scaler(({ pods, waiting }) => pods.push(...Array.from({ length: 499 }, (_, index) => ({ ...waiting, metadata: { ...waiting.metadata, name: `p${ index }` } }))),
  );

  expect([group.count, maxToFit(helpedByRaising(group).pool, [group])]).toEqual([500, 254]);
});

const daemonOn = ({ metadata: { name } }) => ({
  metadata: { name: `agent-${ name }`, ownerReferences: [{ kind: 'DaemonSet', name: 'agent', controller: true }] },
  spec:     { nodeName: name, containers: [{ resources: { requests: { memory: '6Gi' } } }] },
});

it.each([
  ['DaemonSets leave too little room', ({ pods, nodes }) => pods.push(...nodes.map(daemonOn))],
  ['nothing tells the size of a node', ({ nodes }) => nodes.splice(0)],
  ['its priority is too low', ({ waiting }) => (waiting.spec.priority = -20)],
  [
    'it waits for a volume',
    ({ waiting }) => (waiting.status.conditions[0].message = '0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims.'),
  ],
])('does not advise it when %s', (_case, edit) => expect(helpedByRaising(scaler(edit))).toBeUndefined());
