// The two downstream Steve requests of Rancher's built-in autoscaler UI, which the benchmark compares with.
import { currentConfigMap, type Workload } from '../world/workload';
import { collection, type Reply, steveError } from './http';

export function downstreamSteve(workload: Workload, type: string): Reply {
  const configMap = currentConfigMap(workload);

  if (type === 'event') {
    return collection(type, workload.events.filter(({ metadata }) => metadata.namespace === 'kube-system'));
  }

  return type === 'configmap' && configMap ? { body: configMap } : steveError(404, 'NotFound', 'The sandbox has no Cluster Explorer.');
}
