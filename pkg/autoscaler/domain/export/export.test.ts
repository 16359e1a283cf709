import { toCsv } from './csv';
import { podSlimmer } from './slimPod';

it.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '  =1'])('defuses the formula %j', (text) => {
  expect(toCsv([[text]])).toBe(`\uFEFF"'${ text }"\r\n`);
});

it('quotes text, and leaves numbers and unknowns bare', () => {
  expect(toCsv([['a "b";=c\nd', -1, null]])).toBe('\uFEFF"a ""b"";=c\nd",-1,\r\n');
});

it('keeps of a pod only what the diagnosis reads', () => {
  const slim = podSlimmer()({
    metadata: {
      name:        'p',
      annotations: {
        'kubectl.kubernetes.io/last-applied-configuration': 'secret',
        'cluster-autoscaler.kubernetes.io/safe-to-evict':   'true',
      },
    },
    spec: {
      nodeName:   'n',
      containers: [
        { image: 'secret', command: ['secret'], env: [{ value: 'secret' }], resources: { requests: { cpu: '1' }, limits: { cpu: '2' } } },
      ],
      volumes: [
        { name: 'logs', hostPath: { path: '/secret' } },
        { name: 'secret', secret: {} },
      ],
    },
  });

  expect(slim).toEqual({
    metadata: { name: 'p', annotations: { 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'true' } },
    spec:     { nodeName: 'n', containers: [{ resources: { requests: { cpu: '1' } } }], volumes: [{ name: 'logs', hostPath: {} }] },
    status:   {},
  });
});
