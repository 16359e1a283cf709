import { toInstallation } from '../../pkg/autoscaler/domain/model/installation';
import { planNaming } from '../../pkg/autoscaler/domain/scaling/naming';
import { sourceOf } from '../../pkg/autoscaler/domain/sources';
import { commit } from '../../pkg/autoscaler/rancher/api/commit';
import { poolsOf } from '../../sandbox/types';
import { MAX_SIZE, MIN_SIZE, RANCHER_MAX_SIZE, RANCHER_MIN_SIZE } from '../../sandbox/world/names';
import { autoscalerDeployment } from '../../sandbox/world/workload';
import { CLUSTERS, clusterWith, connect, crdFiles, create, factsFor, installCrd, read, save } from './kube';

const firstPool = (facts) => sourceOf(facts).pools(facts)[0];

describe('self-installed', () => {
  beforeAll(() => installCrd(crdFiles('provisioning.cattle.io_clusters.yaml').at(-1), 'v1'));

  it.each([
    ['rancher', RANCHER_MIN_SIZE, RANCHER_MAX_SIZE],
    ['clusterapi', MIN_SIZE, MAX_SIZE],
  ])('turns on, holds and turns off a pool for the %s provider', async(provider, min, max) => {
    const { spec } = await create(CLUSTERS, clusterWith(provider, [{ name: 'p', quantity: 2, workerRole: true }]));

    async function poolAfter(edit) {
      const facts = factsFor(await read(`${ CLUSTERS }/${ provider }`), { installations: [{ flags: { 'cloud-provider': provider } }] });

      expect(await save(facts, { [firstPool(facts).id]: edit })).toMatchObject([{ result: 'saved' }]);

      return poolsOf(await read(`${ CLUSTERS }/${ provider }`))[0];
    }

    connect();
    expect(await poolAfter({ enabled: true, min: '1', max: '5' })).toEqual({
      ...poolsOf({ spec })[0],
      machineDeploymentAnnotations: { [min]: '1', [max]: '5' },
    });
    expect((await poolAfter({ hold: 'hold' })).machineDeploymentAnnotations).toEqual({
      [min]:                '2',
      [max]:                '2',
      'autoscaler-ui/hold': '{"v":1,"min":1,"max":5,"heldAt":2}',
    });
    expect(await poolAfter({ enabled: false })).toEqual(poolsOf({ spec })[0]);
  });
});

it('pauses a Deployment, as on EKS, and gives it back its replicas', async() => {
  const deployments = '/apis/apps/v1/namespaces/default/deployments';
  const deployment = autoscalerDeployment({ namespace: 'default', name: 'autoscaler', version: '1.33.0', flags: {}, replicas: 3 });
  const original = await create(deployments, { ...deployment, metadata: { name: 'autoscaler' } });
  const facts = factsFor({ metadata: {} }, { installations: [toInstallation({ ...original, writable: true }, 'c-1')] });
  const { control } = sourceOf(facts).pauseSwitch(facts);

  connect();
  await commit(control.target, (object) => control.pause(object, { by: 'test', at: '2026-01-01T00:00:00Z', reason: 'why' }));
  const [paused] = (await read(`${ deployments }?labelSelector=autoscaler-ui/paused`)).items;

  expect(toInstallation(paused)).toMatchObject({ replicas: 0, note: { replicas: 3, reason: 'why' } });
  expect(await commit(control.target, control.resume)).toMatchObject({ result: 'saved' });
  expect((await read(`${ deployments }/autoscaler`)).spec).toEqual(original.spec);
});

describe.each([
  ['v1beta1', 'machineNamingStrategy'],
  ['v1beta2', 'machineNaming'],
])('Cluster API %s', (version, namingField) => {
  const infrastructureRef = {
    kind: 'ExampleTemplate',
    name: 'x',
    ...(version === 'v1beta1' ? { apiVersion: 'example.com/v1' } : { apiGroup: 'example.com' }),
  };
  const template = { spec: { clusterName: 'shop', bootstrap: { dataSecretName: 'x' }, infrastructureRef } };
  const machineTemplate = version === 'v1beta1' ? { infrastructureRef } : { spec: { infrastructureRef } };
  const KINDS = {
    MachineDeployment:   ['cluster.x-k8s.io', { clusterName: 'shop', selector: { matchLabels: { a: 'b' } }, template }],
    MachinePool:         ['cluster.x-k8s.io', { clusterName: 'shop', template }],
    KubeadmControlPlane: [
      'controlplane.cluster.x-k8s.io',
      { version: 'v1.33.4', machineTemplate, kubeadmConfigSpec: { format: 'cloud-config' } },
    ],
  };

  async function native(kind, name, annotations) {
    const [group, spec] = KINDS[kind];
    const url = `/apis/${ group }/${ version }/namespaces/default/${ kind.toLowerCase() }s`;
    const object = await create(url, {
      apiVersion: `${ group }/${ version }`,
      kind,
      metadata:   { name, annotations },
      spec:       { ...spec, replicas: 2 },
    });
    const facts = factsFor(
      { metadata: {} },
      { machineGroups: [{ ...object, writable: true }] },
      { nativeOwner: { namespace: 'default', name: 'shop' } },
    );

    connect({ capi: version });

    return { facts, pool: firstPool(facts), spec: object.spec, stored: () => read(`${ url }/${ name }`) };
  }

  beforeAll(() => Promise.all(
    Object.entries(KINDS).map(([kind, [group]]) => installCrd(crdFiles(`${ group }_${ kind.toLowerCase() }s.yaml`).at(-1), version)),
  ));

  it.each(['MachineDeployment', 'MachinePool'])('raises the bounds and the count of a %s together', async(kind) => {
    const { facts, pool, spec, stored } = await native(kind, 'own-count');

    await save(facts, { [pool.id]: { enabled: true, min: '5', count: '5', max: '10' } });
    expect(await stored()).toMatchObject({
      metadata: { annotations: { [MIN_SIZE]: '5', [MAX_SIZE]: '10' } },
      spec:     { ...spec, replicas: 5 },
    });
  });

  it.each(['', 'external-autoscaler', 'karpenter'])('sends the bounds alone where replicas are managed by %j', async(manager) => {
    const annotations = { [MIN_SIZE]: '1', [MAX_SIZE]: '3', 'cluster.x-k8s.io/replicas-managed-by': manager };
    const { facts, pool, spec, stored } = await native('MachinePool', `managed-${ manager || 'empty' }`, annotations);

    await save(facts, { [pool.id]: { min: '5', count: '5', max: '10' } });
    expect(await stored()).toMatchObject({ metadata: { generation: 1, annotations: { [MIN_SIZE]: '5', [MAX_SIZE]: '10' } }, spec });
  });

  it.each(['MachineDeployment', 'KubeadmControlPlane'])('sets the naming template of a %s', async(kind) => {
    const { pool, spec, stored } = await native(kind, 'named');
    const { target, replan } = planNaming(pool, '{{ .cluster.name }}-{{ .random }}');

    expect(await commit(target, replan)).toMatchObject({ result: 'saved' });
    expect((await stored()).spec).toEqual({ ...spec, [namingField]: { template: '{{ .cluster.name }}-{{ .random }}' } });
  });
});
