/**
 * @jest-environment jsdom
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { mount } from '@vue/test-utils';
import { retireBuiltInUi } from './builtIn';
import { useClusterForm } from './clusterForm';
import { attachHost } from '../host';

it.each([
  ['has no such getters', { 'management/classify': () => class {} }],
  ['cannot classify', {}],
])('a host that %s is left as it is', (_case, getters) => {
  attachHost({ store: { getters } });
  expect(retireBuiltInUi).not.toThrow();
});

it('does nothing where Rancher’s form is not found', () => {
  expect(mount({ setup: () => ({ form: useClusterForm(async() => []) }), render: () => null }).vm.form).toBeNull();
});
