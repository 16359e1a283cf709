import { editCluster, runAutoscaler } from '../../sandbox/world/controllers';
import { MAX_SIZE, MIN_SIZE, RANCHER_MAX_SIZE, RANCHER_MIN_SIZE, TYPES } from '../../sandbox/world/names';
import { autoscalerDeployment, autoscalerPod } from '../../sandbox/world/workload';
import { FAILED_REQUEST } from './support/dashboard';
import { expect, test } from './support/fixtures';

const COMMUNITY = { prime: false };

test('self-installed, rancher provider: found outside kube-system, edited through its annotations, paused at its Deployment', async({
  start,
  page,
}) => {
  const dashboard = await start(['own-rancher'], COMMUNITY);
  const deployment = () => dashboard.world.workload('own-rancher').deployments[0];

  await page.clock.install();
  await dashboard.openTab('own-rancher', 'Setup');
  await expect(dashboard.by('setup')).toContainText(/1\.32\.1.*in autoscaling, 2 of 2 ready.*Utilization threshold\s*0\.65/s);
  await expect(page.getByRole('link', { name: 'View logs' })).toHaveAttribute('href', /namespaces\/autoscaling\/pods\/.*\/log/);
  await expect(dashboard.by('setup')).toContainText('own-rancher-workers-xxxxx-xxxxx');

  await dashboard.view('Summary');
  await dashboard.button('Edit workers').click();
  await dashboard.button('More settings of workers').click();
  await expect(dashboard.editor('workers')).not.toContainText('Advanced');
  await dashboard.fill('workers', { Maximum: '7' });
  await dashboard.save();
  expect(dashboard.stored('own-rancher', 'workers').machineDeploymentAnnotations).toEqual({
    [RANCHER_MIN_SIZE]: '1',
    [RANCHER_MAX_SIZE]: '7',
  });

  await dashboard.by('pause').click();
  await dashboard.save();
  await dashboard.expectState('paused');
  expect(deployment().spec.replicas).toBe(0);
  await dashboard.by('resume').click();
  await dashboard.expectState('steady');
  expect(deployment().spec.replicas).toBe(2);

  await dashboard.by('pause').click();
  await dashboard.save();
  await dashboard.settle();
  deployment().spec.replicas = 1;
  runAutoscaler(dashboard.world, 'own-rancher');
  editCluster(dashboard.world, 'own-rancher', (pools) => (pools[0].hostnameLengthLimit = 15));
  await dashboard.skip(12);
  await expect(dashboard.finding('pause-undone')).toContainText('admin scaled the autoscaler to 0');
  await expect(dashboard.finding('erases-fields')).toContainText('hostnameLengthLimit');
  await dashboard.view('Setup');
  await expect(dashboard.by('setup')).toContainText('at most 15 characters');
});

test('self-installed: a crash loop explains the silence, and an unknown provider is asked for', async({ start }) => {
  const dashboard = await start(['own-crashing', 'own-unknown'], COMMUNITY);

  await expect(await dashboard.openTab('own-crashing')).toContainText('is failing: CrashLoopBackOff, restarted 14 times');
  await dashboard.expectState('not-running');

  await dashboard.openTab('own-unknown');
  await dashboard.by('edit').click();
  await expect(dashboard.field('workers', 'Count')).toBeDisabled();
  await dashboard.page.getByRole('combobox', { name: 'Choose the provider' }).selectOption('clusterapi');
  await dashboard.editor('workers').getByRole('checkbox').click();
  await dashboard.save();
  expect(dashboard.stored('own-unknown', 'workers').machineDeploymentAnnotations).toEqual({ [MIN_SIZE]: '1', [MAX_SIZE]: '3' });
});

test('native Cluster API: bounds alone for externally managed replicas, naming templates, and a read-only topology', async({
  start,
  page,
}) => {
  const dashboard = await start(['native', 'native-topology'], COMMUNITY);
  const spec = (type, name) => dashboard.world.store.get(type, `fleet-default/${ name }`).spec;
  const rename = async(pool, template) => {
    await dashboard.button(`Edit machine names of ${ pool }`).click();
    await page.getByLabel('Naming template').fill(template);
  };

  await dashboard.openTab('native', 'Setup');
  await dashboard.by('edit').click();
  await expect(dashboard.field('native-spot', 'Count')).toBeDisabled();
  await expect(dashboard.editor('native-spot')).toContainText(
    /Count owned by external-autoscaler.*AWSManagedMachinePool native-spot has size limits/s,
  );
  await dashboard.fill('native-spot', { Minimum: '5', Maximum: '10' });
  await dashboard.save();
  expect(dashboard.writes()[0].map(({ value }) => value)).toEqual(['5', '10']);

  await rename('native-control', 'cp-{{.random}}');
  await expect(dashboard.by('fieldError')).toContainText('spelled exactly so');
  await expect(dashboard.by('save')).toBeDisabled();
  await page.getByLabel('Naming template').fill('{{ .cluster.name }}-cp-{{ .random }}');
  await expect(dashboard.by('preview')).toContainText('native-cp-xxxxx');
  await dashboard.save();
  expect(spec(TYPES.controlPlane, 'native-control').machineNaming).toEqual({ template: '{{ .cluster.name }}-cp-{{ .random }}' });

  const tab = await dashboard.openTab('native-topology');

  await expect(tab).toContainText('Edit the Cluster fleet-default/native-topology at spec.topology.workers.machineDeployments[name=md-0].');
  await expect(dashboard.pool('native-topology-workers').getByRole('button')).toHaveCount(0);
  await dashboard.view('Setup');
  await rename('native-topology-batch', 'b-{{ .random }}');
  await dashboard.save();
  expect(spec(TYPES.machineDeployment, 'native-topology-batch').machineNamingStrategy).toEqual({ template: 'b-{{ .random }}' });
});

test('native Cluster API: says which pools were saved when a later one is refused', async({ start }) => {
  const dashboard = await start(['native'], COMMUNITY);

  dashboard.expectedErrors.push(FAILED_REQUEST);
  dashboard.sandbox.faults.add({ match: /^PATCH.*native-workers/, reply: 403, times: 1 });
  await dashboard.openTab('native');
  await dashboard.by('edit').click();
  await dashboard.fill('native-batch', { Count: '2' });
  await dashboard.fill('native-workers', { Maximum: '9' });
  await dashboard.by('save').click();
  await expect(dashboard.by('dialogError')).toContainText('Saved native-batch. For the other pools: Not saved.');
  await dashboard.save();
  expect(dashboard.requests(/^PATCH/).map(({ line }) => line.split('/').at(-1))).toEqual([
    'native-batch',
    'native-workers',
    'native-workers',
  ]);
});

test('native Cluster API: pauses the autoscaler that runs beside the Cluster object, and not its neighbour', async({ start }) => {
  const dashboard = await start(['native'], COMMUNITY);
  const { store } = dashboard.world;

  dashboard.world.workload('native').deployments = [];
  for (const name of ['native-2', 'native']) {
    const flags = { kubeconfig: '/mnt/value', 'node-group-auto-discovery': `clusterapi:clusterName=${ name }` };

    store.put(TYPES.deployment, autoscalerDeployment({ namespace: 'fleet-default', name, version: '1.35.0', flags, replicas: 1 }));
    store.put(
      TYPES.pod,
      autoscalerPod({ namespace: 'fleet-default', name, pod: { name: `${ name }-pod`, failure: 'CrashLoopBackOff', restarts: 3 } }),
    );
  }
  dashboard.world.workload('native').stopsAt = 0;
  await expect(await dashboard.openTab('native')).toContainText('Its pod native-pod is failing: CrashLoopBackOff');
  await dashboard.by('pause').click();
  await dashboard.save();
  await dashboard.expectState('paused');
  expect(store.list(TYPES.deployment).map(({ spec }) => spec.replicas)).toEqual([1, 0]);
});

test('hosted: readable names, read-only bounds, and a pause only where the user runs the autoscaler', async({ start, page }) => {
  const dashboard = await start(['eks', 'aks', 'gke'], COMMUNITY);

  for (const [cluster, pool, place] of [
    ['aks', 'workers', 'node pool in AKS'],
    ['gke', 'demo-workers (us-east1-b)', 'node pool in GKE'],
    ['eks', 'workers', 'node group in EKS'],
  ]) {
    await expect(await dashboard.openTab(cluster)).toContainText(place);
    await expect(dashboard.pool(pool)).toContainText('1 ready, 1 wanted');
    await expect(dashboard.by('edit')).toHaveCount(0);
    await expect(cluster === 'eks' ? dashboard.by('pause') : page.getByText('The cloud runs this autoscaler')).toBeVisible();
    await dashboard.view('Nodes');
    await expect(dashboard.by('node').filter({ hasText: `${ cluster }-workers` })).toContainText('Its pool is at its minimum of 1.');
  }
  await dashboard.by('pause').click();
  await dashboard.save();

  // With its ConfigMap gone, only its Deployment tells a paused autoscaler from none.
  dashboard.world.workload('eks').stopsAt = 0;
  await dashboard.openList();
  await page.reload();
  await dashboard.expectState('paused', 'eks');
  await dashboard.pick('eks', 'Resume Autoscaler');
  await dashboard.expectState('steady', 'eks');
});
