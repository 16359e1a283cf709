export const TYPES = {
  cluster:           'provisioning.cattle.io.cluster',
  managementCluster: 'management.cattle.io.cluster',
  nativeCluster:     'cluster.x-k8s.io.cluster',
  machineDeployment: 'cluster.x-k8s.io.machinedeployment',
  machinePool:       'cluster.x-k8s.io.machinepool',
  machineSet:        'cluster.x-k8s.io.machineset',
  machine:           'cluster.x-k8s.io.machine',
  controlPlane:      'controlplane.cluster.x-k8s.io.kubeadmcontrolplane',
  machineConfig:     'rke-machine-config.cattle.io.exampleconfig',
  feature:           'management.cattle.io.feature',
  setting:           'management.cattle.io.setting',
  deployment:        'apps.deployment',
  pod:               'pod',
} as const;

export const WORKSPACE = 'fleet-default';
export const CLUSTER_LABEL = 'cluster.x-k8s.io/cluster-name';
export const POOL_LABEL = 'rke.cattle.io/rke-machine-pool-name';
export const MIN_SIZE = 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size';
export const MAX_SIZE = 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size';
export const RANCHER_MIN_SIZE = 'cluster.provisioning.cattle.io/autoscaler-min-size';
export const RANCHER_MAX_SIZE = 'cluster.provisioning.cattle.io/autoscaler-max-size';
export const PAUSED = 'provisioning.cattle.io/cluster-autoscaler-paused';
export const ENABLED = 'provisioning.cattle.io/cluster-autoscaler-enabled';
