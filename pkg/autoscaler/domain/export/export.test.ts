import { slimmerOf } from '../model/slim';
import { toCsv } from './csv';
import { exportSnapshot } from './exportSnapshot';

it.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '  =1'])('defuses the formula %j', (text) => {
  expect(toCsv([[text]])).toBe(`\uFEFF"'${ text }"\r\n`);
});

it('quotes text, and leaves numbers and unknowns bare', () => {
  expect(toCsv([['a "b";=c\nd', -1, null]])).toBe('\uFEFF"a ""b"";=c\nd",-1,\r\n');
});

it('keeps of a pod only what the diagnosis reads', () => {
  const slim = slimmerOf('pods')({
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

it('exports no field that is not on the list, whatever is in memory', () => {
  const secret = { password: 'secret' };
  const exported = exportSnapshot({
    ...secret,
    autoscalers:       [{ name: 'a', image: 'secret' }],
    cluster:           { spec: { rkeConfig: { machinePools: [{ name: 'p', userdata: secret }], chartValues: secret } } },
    persistentVolumes: [{ metadata: { annotations: secret }, spec: { csi: { driver: 'disk', volumeAttributes: secret } } }],
  });

  expect(JSON.stringify(exported)).not.toContain('secret');
  expect(exported.persistentVolumes[0].spec).toEqual({ csi: { driver: 'disk' } });
});

it.each([
  ['gce://secret-project/europe-west1-b/gke-a-pool-1-abcd', 'gce://-/europe-west1-b/gke-a-pool-1-abcd'],
  ['azure:///subscriptions/1234/resourceGroups/x/providers/Microsoft.Compute/virtualMachineScaleSets/aks-a-vmss/virtualMachines/0',
    'azure:///virtualMachineScaleSets/aks-a-vmss/virtualMachines/0'],
  ['ibm://account///cluster/worker-1', 'ibm://worker-1'],
])('keeps no cloud account of %s', (providerID, kept) => {
  const nodes = [{ metadata: { name: 'a' }, spec: { providerID } }];

  expect([exportSnapshot({ nodes }).nodes[0].spec.providerID, nodes[0].spec.providerID]).toEqual([kept, providerID]);
});

it.each([
  ['https://www.googleapis.com/compute/v1/projects/acme-1/zones/a/instanceGroups/b', 'acme-1'],
  ['User: arn:aws:sts::123456789012:assumed-role/a is not authorized', '123456789012'],
  ['PUT /subscriptions/1111-2222/resourceGroups/a', '1111-2222'],
])('nor in %s', (message, account) => {
  const [event] = exportSnapshot({ events: [{ metadata: { name: 'a' }, message }] }).events;

  expect(event.message).toBe(message.replace(account, '-'));
});
