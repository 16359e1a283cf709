import { ref, watchSyncEffect } from 'vue';
import { register } from './register';

it('makes the list work out a row’s actions only after its first paint, and again only when an answer changes', () => {
  const addAction = jest.fn();
  const plugin = new Proxy({ addAction }, { get: (known, name) => known[name] ?? jest.fn() });
  const replies = ref(0);
  const isOffered = jest.fn(() => replies.value >= 3);
  const row = { type: 'provisioning.cattle.io.cluster', metadata: { name: 'shop' } };
  const answers = [];

  globalThis.requestAnimationFrame = (paint) => setTimeout(paint, 16);
  jest.useFakeTimers();
  register(plugin, {}, { actions: [{ isOffered }], dialogs: {} });
  const [[, , { enabled }]] = addAction.mock.calls;

  watchSyncEffect(() => answers.push(enabled(row)));
  expect(isOffered).not.toHaveBeenCalled();

  jest.runAllTimers();
  [1, 2, 3, 4].forEach((count) => (replies.value = count));
  expect(answers).toEqual([false, true]);
});

describe('what is loaded before the page asks for it', () => {
  const CLUSTERS = { resource: 'provisioning.cattle.io.cluster' };

  /** Registers while the browser is on a page with these route parameters, and lets its navigation run. */
  function loadedFor(params) {
    const loaded = [];
    const lazy = (name) => async() => loaded.push(name);
    const route = { params, path: '/page', matched: [{ components: { default: {} } }, { components: { default: lazy('page') } }] };
    const router = { options: { history: {} }, resolve: () => route, beforeEach: (guard) => guard(route, {}) };

    register(
      new Proxy({}, { get: () => jest.fn() }),
      { app: { router } },
      { actions: [], dialogs: {}, cell: lazy('cell'), tab: lazy('tab') },
    );

    return loaded;
  }

  it.each([
    ['the cluster list: none of our code, which would take its connections', CLUSTERS, ['page']],
    ['a cluster’s page', { ...CLUSTERS, id: 'shop' }, ['page', 'cell', 'tab']],
    ['any other page: nothing', { resource: 'pod', id: 'web' }, []],
  ])('%s', (_name, params, expected) => expect(loadedFor(params)).toEqual(expected));
});
