// Workloads under the real controllers, each in a namespace of its own. The test plays the scheduler and the kubelets.
import { isHealthy } from '../../pkg/autoscaler/domain/kube/pods';
import { slimmerOf } from '../../pkg/autoscaler/domain/model/slim';
import { madeUp } from '../support/madeUp';
import { create, kube, read, until } from './kube';
import { sh } from './terminal';

const NODES = 4;
const MERGE = 'application/merge-patch+json';
const labels = { app: 'app' };
const namespaces = [];

export const podSpec = (more = {}) => ({ nodeSelector: { runs: 'workloads' }, containers: [{ name: 'main', image: 'app' }], ...more });

export function workload(kind, replicas, spec = {}, pod = {}) {
  const template = { metadata: { labels }, spec: podSpec(pod) };

  return kind === 'Job'
    ? { apiVersion: 'batch/v1', kind, metadata: { name: 'app' }, spec: { parallelism: replicas, template, ...spec } }
    : { apiVersion: 'apps/v1', kind, metadata: { name: 'app' }, spec: { replicas, selector: { matchLabels: labels }, template, ...spec } };
}

export const budget = (spec, name = 'app') =>
  ({ apiVersion: 'policy/v1', kind: 'PodDisruptionBudget', metadata: { name }, spec: { selector: { matchLabels: labels }, ...spec } });

export async function newNamespace() {
  const { metadata: { name } } = await create('/api/v1/namespaces', { metadata: { generateName: 'workloads-' } });
  const url = (resource, group = '/api/v1') => `${ group }/namespaces/${ name }/${ resource }`;
  const list = async(...where) => (await read(url(...where))).items;
  const budgets = () => list('poddisruptionbudgets', '/apis/policy/v1');
  const pods = () => list('pods');
  let placed = 0;

  const setStatus = (pod, status) => kube('PATCH', url(`pods/${ pod.metadata.name }/status`), { status }, MERGE);
  const setReady = (pod, ready) => setStatus(pod, { phase: 'Running', conditions: [{ type: 'Ready', status: ready }] });

  async function startNewPods() {
    for (const pod of (await pods()).filter(({ spec }) => !spec.nodeName)) {
      await create(
        url(`pods/${ pod.metadata.name }/binding`),
        { metadata: { name: pod.metadata.name }, target: { name: `a-${ placed++ % NODES }` } },
      );
      await setReady(pod, 'True');
    }
  }

  namespaces.push(name);

  return {
    name,
    pods,
    setStatus,
    setReady,
    healthy: async() => (await pods()).filter(isHealthy),
    apply:   (items, flags = '') =>
      sh(`kubectl --context=shop -n ${ name } apply ${ flags } -f -`, JSON.stringify({ kind: 'List', apiVersion: 'v1', items })),
    evict: async({ metadata }) => (await kube(
      'POST',
      url(`pods/${ metadata.name }/eviction`),
      { apiVersion: 'policy/v1', kind: 'Eviction', metadata: { name: metadata.name } },
    )).status,

    /** Until so many pods are healthy, and the budgets have counted them. */
    async settle(healthy, underBudget = healthy) {
      await until(async() => {
        await startNewPods();
        const isCounted = ({ metadata, status }) =>
          status.observedGeneration === metadata.generation && status.currentHealthy === underBudget;

        return (await pods()).filter(isHealthy).length === healthy && (await budgets()).every(isCounted);
      });
    },

    /** As the page would read it, on nodes of which only those in `idle` are nearly empty. */
    async snapshot(idle = ['a-0', 'a-1', 'a-2']) {
      const snapshot = madeUp({ a: { size: NODES, min: 1, labels: { runs: 'workloads' } } }, {
        pods:                 (await pods()).filter(({ status }) => status.phase !== 'Failed').map(slimmerOf('pods')),
        podDisruptionBudgets: (await budgets()).map(slimmerOf('podDisruptionBudgets')),
        statefulSets:         (await list('statefulsets', '/apis/apps/v1')).map(slimmerOf('statefulSets')),
      });
      const busy = snapshot.nodes.map(({ metadata }) => metadata.name).filter((node) => !idle.includes(node));
      const load = (nodeName) =>
        ({ metadata: { name: nodeName }, spec: { nodeName, containers: [{ resources: { requests: { cpu: '3' } } }] } });

      return { ...snapshot, pods: [...snapshot.pods, ...busy.map(load)] };
    },
  };
}

afterAll(() => namespaces.forEach((name) => sh(
  `kubectl --context=shop -n ${ name } delete deployments,replicasets,statefulsets,jobs,pods --all --force --wait=false`,
)));
