import { ref, watchSyncEffect } from 'vue';
import { register } from './register';

it('makes the list work out a row’s actions again only when an answer changes', () => {
  const addAction = jest.fn();
  const plugin = new Proxy({ addAction }, { get: (known, name) => known[name] ?? jest.fn() });
  const replies = ref(0);
  const row = { type: 'provisioning.cattle.io.cluster', metadata: { name: 'shop' } };
  const answers = [];

  register(plugin, {}, { actions: [{ isOffered: () => replies.value >= 3 }] });
  const [[, , { enabled }]] = addAction.mock.calls;

  watchSyncEffect(() => answers.push(enabled(row)));
  [1, 2, 3, 4].forEach((count) => (replies.value = count));
  expect(answers).toEqual([false, true]);
});
