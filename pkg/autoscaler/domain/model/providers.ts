import type { RancherPool } from '../kube/clusterObjects';
import type { Strings } from '../kube/objects';
import type { Setting } from './settings';

export const PROVIDER_NAMES = ['clusterapi', 'rancher'] as const;
export type ProviderName = typeof PROVIDER_NAMES[number];

/** The annotations that one of the autoscaler's cloud providers reads. */
export interface Provider {
  name: ProviderName;
  min: string;
  max: string;
  settings: Partial<Record<Setting, string>>;
  /** What it must be told before it grows an empty pool. */
  fromZero: Setting[];
}

const CAPI_CAPACITY = 'capacity.cluster-autoscaler.kubernetes.io/';
const CAPI_OPTION = 'cluster.x-k8s.io/autoscaling-options-';
const RANCHER = 'cluster.provisioning.cattle.io/autoscaler-';

export const PROVIDERS: Record<ProviderName, Provider> = {
  clusterapi: {
    name:     'clusterapi',
    min:      'cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size',
    max:      'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size',
    fromZero: ['cpu', 'memory'],
    settings: {
      cpu:           `${ CAPI_CAPACITY }cpu`,
      memory:        `${ CAPI_CAPACITY }memory`,
      disk:          `${ CAPI_CAPACITY }ephemeral-disk`,
      labels:        `${ CAPI_CAPACITY }labels`,
      taints:        `${ CAPI_CAPACITY }taints`,
      gpuCount:      `${ CAPI_CAPACITY }gpu-count`,
      gpuType:       `${ CAPI_CAPACITY }gpu-type`,
      threshold:     `${ CAPI_OPTION }scaledownutilizationthreshold`,
      unneededTime:  `${ CAPI_OPTION }scaledownunneededtime`,
      unreadyTime:   `${ CAPI_OPTION }scaledownunreadytime`,
      provisionTime: `${ CAPI_OPTION }maxnodeprovisiontime`,
    },
  },
  rancher: {
    name:     'rancher',
    min:      `${ RANCHER }min-size`,
    max:      `${ RANCHER }max-size`,
    fromZero: ['cpu', 'memory', 'disk'],
    settings: { cpu: `${ RANCHER }resource-cpu`, memory: `${ RANCHER }resource-memory`, disk: `${ RANCHER }resource-ephemeral-storage` },
  },
};

/** Read but not edited here. */
export const OTHER_KEYS = {
  gpuThreshold: `${ CAPI_OPTION }scaledowngpuutilizationthreshold`,
  podSlots:     `${ CAPI_CAPACITY }maxPods`,
} as const;

export const boundsIn = (annotations: Strings | undefined, { min, max }: Provider) =>
  ({ min: annotations?.[min], max: annotations?.[max] });

/** The providers for which these annotations hold bounds. */
export function providersWithBounds(annotations: Strings = {}): Provider[] {
  return Object.values(PROVIDERS).filter(({ min, max }) => min in annotations || max in annotations);
}

export function autoscales({ autoscalingMinSize, autoscalingMaxSize, machineDeploymentAnnotations }: RancherPool): boolean {
  return (autoscalingMinSize ?? autoscalingMaxSize ?? null) !== null || providersWithBounds(machineDeploymentAnnotations).length > 0;
}

type Annotated = { provider: Provider; annotations: Strings };

export function settingOf({ provider, annotations }: Annotated, setting: Setting): string | undefined {
  const key = provider.settings[setting];

  return key && annotations[key];
}

/** The pool declares all that its provider needs to grow it from zero. */
export const hasCapacity = (pool: Annotated): boolean => pool.provider.fromZero.every((setting) => settingOf(pool, setting));
