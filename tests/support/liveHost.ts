// The dashboard's store in front of a sandbox, without a browser or a socket.
import { TextDecoder } from 'node:util';
import { listClusters } from '../../pkg/autoscaler/rancher/api/listClusters';
import { attachHost } from '../../pkg/autoscaler/rancher/host';
import { typeNamed } from '../../sandbox/api/schemas';
import { seedShell } from '../../sandbox/api/shell';
import { addScenario } from '../../sandbox/fleet';
import { answerApi } from '../../sandbox/server';
import { World } from '../../sandbox/world/world';
import { inEnglish } from './english';

// jsdom has none of these.
globalThis.structuredClone ??= (value) => JSON.parse(JSON.stringify(value ?? null));
globalThis.TextDecoder ??= TextDecoder;
AbortSignal.prototype.throwIfAborted ??= () => {};

let users = 0;

/** Each call is a new user, so nothing that was read for an earlier one is reused. */
export function attachSandbox(clusters, settings = {}) {
  const world = new World({ host: '2.15', role: 'admin', prime: true, feature: true, loopMs: 0, ...settings });
  const actions = [];

  async function request({ url, method = 'get', data, headers, responseType }) {
    const sent = { method: method.toUpperCase(), url: new URL(url, 'http://rancher'), headers, body: data };
    const { status = 200, body } = answerApi(world, sent);
    const text = typeof body === 'object' ? JSON.stringify(body) : body;
    const asAsked = responseType === 'arraybuffer' && status < 300 ? Uint8Array.from(Buffer.from(text)).buffer : text;
    const isParsed = typeof body === 'object' && !responseType;
    const reply = Object.defineProperty(isParsed ? JSON.parse(text) : { data: asAsked }, '_status', { value: status });

    return status < 300 ? reply : Promise.reject(reply);
  }
  const getters = {
    'auth/principalId':   `user-${ ++users }`,
    'i18n/t':             (key, values) => inEnglish(key.replace('autoscalerUi.', ''), values),
    'management/canList': (type) => !!typeNamed(world, type),
    'management/byId':    (type, id) => (/feature|setting/.test(type) ? world.store.get(type, id) : undefined),
  };
  const dispatch = async(action, payload) => (action.endsWith('/request') ? request(payload) : actions.push({ action, ...payload }));

  seedShell(world, 'light');
  clusters.forEach((name) => addScenario(world, name));
  attachHost({ store: { getters, dispatch }, isPrime: () => world.settings.prime });

  return { world, actions, cluster: async() => (await listClusters(new AbortController().signal))[0] };
}
