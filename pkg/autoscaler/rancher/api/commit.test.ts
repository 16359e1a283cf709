import { applyPatch } from 'fast-json-patch';
import { attachHost } from '../host';
import { commit } from './commit';

const TARGET = { kind: 'Cluster', namespace: 'fleet-default', name: 'shop' };
const setSize = () => ({ reliesOn: [], changes: [{ path: ['spec', 'size'], value: 2 }] });
const refusal = (status) => Promise.reject(Object.assign(new Error('no'), { _status: status }));

/** A server with one object. Each of `onPatch` answers one patch in turn, and is given the way to apply it. */
function serve(...onPatch) {
  const server = {
    object:  { apiVersion: 'provisioning.cattle.io/v1', metadata: { name: 'shop', resourceVersion: '1' }, spec: { size: 1 } },
    patches: [],
  };

  async function dispatch(_action, { url, method, data }) {
    const apply = () => structuredClone(applyPatch(server.object, data).newDocument);

    if (!method) {
      return server.denied ? refusal(403) : { ...structuredClone(server.object), links: { update: url } };
    }
    server.patches.push(url);

    return (onPatch.shift() ?? apply)(apply, server.object);
  }

  attachHost({ store: { getters: {}, dispatch } });

  return server;
}

const losesRace = (_apply, { metadata }) => {
  metadata.resourceVersion += '1';

  return refusal(422);
};

it('patches the object’s Kubernetes path', async() => {
  const server = serve();

  expect(await commit(TARGET, setSize)).toMatchObject({ result: 'saved', object: { spec: { size: 2 }, writable: true } });
  expect(server.patches).toEqual(['/apis/provisioning.cattle.io/v1/namespaces/fleet-default/clusters/shop']);
});

it('keeps the user’s rights where only the patch’s own reply, which has no links, is at hand', async() => {
  const server = serve((apply) => {
    server.denied = true;

    return apply();
  });

  expect(await commit(TARGET, setSize)).toMatchObject({ result: 'saved', object: { writable: true } });
});

it.each([
  ['needless', 0, 'it is done already', () => null, []],
  ['changed', 0, 'the plan no longer holds', () => 'changed', []],
  ['saved', 2, 'it loses a race once', setSize, [losesRace]],
  ['failed', 5, 'it loses every race', setSize, Array(9).fill(losesRace)],
  ['failed', 1, 'it is refused without a race', setSize, [() => refusal(422)]],
  ['saved', 1, 'the reply is lost', setSize, [(apply) => apply() && refusal(502)]],
  ['unconfirmed', 1, 'the request is lost', setSize, [() => refusal(502)]],
  ['overwritten', 1, 'something undoes it', setSize, [(apply, { spec }) => [apply(), Object.assign(spec, { size: 1 })][0]]],
])('is %s after %i patches when %s', async(result, patches, _case, plan, onPatch) => {
  const server = serve(...onPatch);

  expect([(await commit(TARGET, plan)).result, server.patches.length]).toEqual([result, patches]);
});

it('takes a 403 for an object that it could read before as gone, not as a missing right', async() => {
  serve().denied = true;
  expect(await commit(TARGET, setSize)).toMatchObject({ result: 'failed', problem: { kind: 'out-of-reach' } });
});
