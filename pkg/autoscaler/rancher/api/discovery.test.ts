import { findInstallations, findStatus } from './discovery';
import { attachHost } from '../host';

const cluster = { managementId: 'c-1', object: { writable: true } };
const { signal } = new AbortController();

it.each([
  ['configmaps', () => findStatus(cluster, {}, signal)],
  ['deployments', () => findInstallations(cluster, ['everywhere'], false, signal)],
])('does not take an empty kube-system for no autoscaler, where other %s may not be listed', async(resource, find) => {
  const dispatch = async(_action, { url }) =>
    (url.includes('/namespaces/') ? { items: [] } : Promise.reject(Object.assign(new Error(), { _status: 403 })));

  attachHost({ store: { getters: {}, dispatch } });
  await expect(find()).rejects.toMatchObject({ problem: { kind: 'forbidden', detail: `list ${ resource }` } });
});
