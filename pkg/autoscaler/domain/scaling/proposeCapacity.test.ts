import { proposeCapacity } from './proposeCapacity';

const pool = { labels: {}, taints: [] };
const taint = (key) => ({ key, effect: 'NoSchedule' });
const node = (labels = {}, taints = [], capacity = {}) => ({
  metadata: { labels: { 'kubernetes.io/os': 'linux', ...labels } },
  spec:     { taints },
  status:   { capacity: { cpu: '4', memory: '8Gi', ...capacity } },
});

it('lends only the labels and taints that all nodes have', () => {
  const nodes = [node({ tier: 'a', debug: 'on' }, [taint('maintenance'), taint('batch')]), node({ tier: 'a' }, [taint('batch')])];

  expect(proposeCapacity(pool, nodes)).toMatchObject({ cpu: '4', labels: 'tier=a', taints: 'batch:NoSchedule', gpuCount: '' });
});

it('carries over GPUs, and an architecture that the autoscaler would not assume', () => {
  const arm = { 'kubernetes.io/arch': 'arm64' };

  expect(proposeCapacity({ ...pool, labels: { tier: 'ml' } }, [node(arm), node(arm, [], { 'nvidia.com/gpu': '2' })])).toMatchObject({
    labels: 'tier=ml,kubernetes.io/arch=arm64', gpuType: 'nvidia.com/gpu', gpuCount: '2'
  });
});

it('offers what the pool declares where it has no node', () => {
  expect(proposeCapacity({ labels: { a: 'b' }, taints: [taint('c')] }, [])).toMatchObject({
    cpu:    '',
    labels: 'a=b',
    taints: 'c:NoSchedule',
  });
});
