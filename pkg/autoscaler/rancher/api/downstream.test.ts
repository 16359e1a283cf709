import { listDownstream } from './downstream';
import { attachHost } from '../host';

const cluster = { managementId: 'c-1', object: { writable: true } };

function list(request, reply) {
  attachHost({ store: { getters: {}, dispatch: async(_action, { url }) => reply(url) } });

  return listDownstream(cluster, { resource: 'events', ...request }, new AbortController().signal);
}

it('says where it stopped at a limit', async() => {
  expect(await list({ limit: 3 }, () => ({ items: [1, 2], metadata: { continue: 'more' } }))).toEqual({ items: [1, 2, 1], cutAt: 3 });
});

it('falls back to one namespace, and says so', async() => {
  const reply = (url) => (url.includes('/namespaces/') ? { items: [1] } : Promise.reject(Object.assign(new Error(), { _status: 403 })));

  expect(await list({ fallbackNamespace: 'kube-system' }, reply)).toEqual({ items: [1], onlyNamespace: 'kube-system' });
});

it('does not take some other JSON for an empty list', async() => {
  await expect(list({}, () => ({ type: 'login' }))).rejects.toMatchObject({ problem: { kind: 'unexpected-reply' } });
});
