// A Rancher role with all that the tab reads, and nothing more. A test keeps docs/viewer-role.yaml equal to it.
import { PRIORITY_CONFIG_MAP } from '../autoscaler/priorities';

const reading = (group: string, resources: string[]) => ({ apiGroups: [group], resources, verbs: ['list', 'watch'] });

export const VIEWER_ROLE = {
  apiVersion:  'management.cattle.io/v3',
  kind:        'RoleTemplate',
  metadata:    { name: 'autoscaler-viewer' },
  displayName: 'View Autoscaler',
  description: 'Read the state of the cluster-autoscaler, and the pods and nodes that explain it.',
  context:     'cluster',
  rules:       [
    { ...reading('', ['configmaps']), resourceNames: ['cluster-autoscaler-status', PRIORITY_CONFIG_MAP] },
    reading('', ['events', 'nodes', 'pods', 'namespaces', 'services', 'persistentvolumes', 'persistentvolumeclaims']),
    reading('apps', ['deployments', 'daemonsets', 'statefulsets']),
    reading('autoscaling', ['horizontalpodautoscalers']),
    reading('policy', ['poddisruptionbudgets']),
    reading('storage.k8s.io', ['storageclasses', 'csinodes']),
    { apiGroups: ['metrics.k8s.io'], resources: ['pods'], verbs: ['list'] },
    { apiGroups: ['cluster.x-k8s.io'], resources: ['machines', 'machinesets', 'machinedeployments'], verbs: ['get'] },
  ],
};
