// The editor, the pause dialog and the popover as they are used, in front of the sandbox's API.
import { enableAutoUnmount, flushPromises, mount } from '@vue/test-utils';
import { poolsOf } from '../../../sandbox/types';
import { editCluster } from '../../../sandbox/world/controllers';
import { attachSandbox } from '../../../tests/support/liveHost';
import AutoscalerUiPause from '../dialog/AutoscalerUiPause.vue';
import AutoscalerUiScaling from '../dialog/AutoscalerUiScaling.vue';
import { TEST_IDS } from '../testIds';
import StatusButton from './status/StatusButton.vue';

enableAutoUnmount(afterEach);

const byId = (view, id) => view.find(`[data-testid="${ TEST_IDS[id] }"]`);
const field = (view, name) => view.get(`[data-pool="workers"] [data-field="${ name }"]`);
const workersIn = (world, name) => poolsOf(world.cluster(name)).at(-1);

async function open(component, name, propsFor) {
  const sandbox = attachSandbox([name]);
  const stubs = { RouterLink: { template: '<a><slot /></a>' }, teleport: true };
  const view = mount(component, { props: propsFor(await sandbox.cluster()), attachTo: document.body, global: { stubs } });

  await flushPromises();

  return { ...sandbox, view };
}

async function submit(view) {
  await view.get('form').trigger('submit');
  await flushPromises();
}

describe('the editor', () => {
  const openEditor = () => open(AutoscalerUiScaling, 'at-max', (cluster) => ({ cluster }));

  it('blocks an error, fixes the count in one click, and saves once the risk is confirmed', async() => {
    const { view, world } = await openEditor();

    await field(view, 'max').setValue('2');
    await submit(view);
    expect([byId(view, 'fieldError').text(), workersIn(world, 'at-max').autoscalingMaxSize])
      .toEqual(['The count must be between 1 and 2.', 4]);

    await view.get('[data-pool="workers"] [aria-live] button').trigger('click');
    expect(byId(view, 'save').element.disabled).toBe(true);
    await byId(view, 'warning').get('input').setValue(true);
    await submit(view);
    expect(workersIn(world, 'at-max')).toMatchObject({ quantity: 2, autoscalingMaxSize: 2 });
    expect(view.emitted('close')).toHaveLength(1);
  });

  it('stays open and says so when the pool has changed under it', async() => {
    const { view, world } = await openEditor();

    await field(view, 'max').setValue('9');
    editCluster(world, 'at-max', (pools) => (pools[2].autoscalingMaxSize = 20));
    await submit(view);
    expect(byId(view, 'dialogError').text()).toMatch(/^Not saved/);
    expect(byId(view, 'warning').text()).toContain('changed the maximum to 20');
    expect([workersIn(world, 'at-max').autoscalingMaxSize, view.emitted('close')]).toEqual([20, undefined]);
  });
});

describe('the pause dialog', () => {
  const openPause = (name) => open(AutoscalerUiPause, name, (cluster) => ({ clusters: [cluster], action: 'pause' }));

  it('stores the reason', async() => {
    const { view, world } = await openPause('steady');

    await view.get('input').setValue(' Upgrade ');
    await submit(view);
    expect(JSON.parse(world.cluster('steady').metadata.annotations['autoscaler-ui/pause'])).toMatchObject({ v: 1, reason: 'Upgrade' });
  });

  it('offers nothing where the cloud runs the autoscaler', async() => {
    const { view } = await openPause('aks');

    expect([byId(view, 'save').exists(), view.text()]).toEqual([false, expect.stringContaining('The cloud runs this autoscaler')]);
  });
});

it('the popover opens on a click, leads to the editor, and closes on Escape', async() => {
  const { view, actions } = await open(StatusButton, 'backoff', (cluster) => ({ cluster }));
  const click = async(button) => {
    await button.trigger('click');
    await flushPromises();
  };

  await click(view.get('button'));
  expect(byId(view, 'popover').text()).toMatch(/Backoff.*batch.*timed out/s);
  await byId(view, 'popover').trigger('keydown', { key: 'Escape' });
  expect(byId(view, 'popover').exists()).toBe(false);

  await click(view.get('button'));
  await click(byId(view, 'edit'));
  expect([actions, byId(view, 'popover').exists()]).toMatchObject([[{ component: 'AutoscalerUiScaling' }], false]);
});
