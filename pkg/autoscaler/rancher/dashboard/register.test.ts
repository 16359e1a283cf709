import { ref, watchSyncEffect } from 'vue';
import { register } from './register';

it('makes the list work out a row’s actions again only when an answer changes', () => {
  const addAction = jest.fn();
  const plugin = new Proxy({ addAction }, { get: (known, name) => known[name] ?? jest.fn() });
  const replies = ref(0);
  const isOffered = jest.fn(() => replies.value >= 3);
  const row = { type: 'provisioning.cattle.io.cluster', metadata: { name: 'shop' } };
  const answers = [];

  register(plugin, {}, { actions: [{ isOffered }], dialogs: {} });
  const [[, , { enabled }]] = addAction.mock.calls;

  watchSyncEffect(() => answers.push(enabled(row)));
  [1, 2, 3, 4].forEach((count) => (replies.value = count));
  expect(answers).toEqual([false, true]);
});

it.each([
  ['a link to the tab', { resource: 'provisioning.cattle.io.cluster' }, '#autoscaler', 2],
  ['any other link to a cluster', { resource: 'provisioning.cattle.io.cluster' }, '', 0],
  ['any other page', { resource: 'pod' }, '#autoscaler', 0],
])('loads the tab ahead only for its own link: %s', (_name, params, hash, loads) => {
  const load = jest.fn();
  const router = { beforeEach: (guard) => guard({ params, hash }) };

  register(new Proxy({}, { get: () => jest.fn() }), { app: { router } }, { actions: [], dialogs: {}, tab: load, tabContent: load });
  expect(load).toHaveBeenCalledTimes(loads);
});
