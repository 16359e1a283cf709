// The metrics API, as `PodMetrics` in k8s.io/metrics has it. metrics-server gives nanocores and kibibytes, all in one page.
import type { Resource } from '../types';
import type { Reply } from './http';

const USAGE = { cpu: '120000000n', memory: '307200Ki' };

export function podMetrics(pods: Resource[]): Reply {
  const running = pods.filter(({ status }) => status?.phase === 'Running');
  const items = running.map(({ metadata: { name, namespace } }) => ({
    metadata:   { name, namespace },
    timestamp:  new Date().toISOString(),
    window:     '15s',
    containers: [{ name: 'main', usage: USAGE }],
  }));

  return { body: { kind: 'PodMetricsList', apiVersion: 'metrics.k8s.io/v1beta1', metadata: {}, items } };
}
