/**
 * @jest-environment jsdom
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { mount } from '@vue/test-utils';
import { retireBuiltInUi } from './builtIn';
import { useClusterForm } from './clusterForm';
import { attachHost } from '../host';

it('switches off only the getters that the host’s model has, and still hides the column', () => {
  const configureType = jest.fn();

  class Model {
    get isAutoscalerEnabled() {
      return true;
    }
  }

  attachHost({ store: { getters: { 'management/classify': () => Model } } });
  retireBuiltInUi(configureType);
  expect([new Model().isAutoscalerEnabled, 'hasAccessToAutoscalerConfigMap' in new Model()]).toEqual([false, false]);

  document.head.replaceChildren();
  attachHost({ store: { getters: {} } });
  retireBuiltInUi(configureType);
  expect(document.head.textContent).toContain('td.col-autoscaler');
  expect(configureType).not.toHaveBeenCalled();
});

it('does nothing where Rancher’s form is not found', () => {
  expect(mount({ setup: () => ({ form: useClusterForm({}) }), render: () => null }).vm.form).toBeNull();
});
