// The fields that are kept of each kind, in memory and in an exported snapshot. Whatever is not named here is dropped.
import { isRecord } from '../collections';

/** `true` keeps a value whole, and a pattern keeps the matching keys of a map. A shape applies to each item of a list. */
type Shape = true | RegExp | { [field: string]: Shape };

const fields = (names: string): Record<string, true> => Object.fromEntries(names.split(' ').map((name) => [name, true]));

const annotations = new RegExp(
  `^(${ [
    'autoscaler-ui/',
    '(capacity\\.)?cluster-autoscaler\\.kubernetes\\.io/',
    'cluster\\.provisioning\\.cattle\\.io/autoscaler-',
    'provisioning\\.cattle\\.io/cluster-autoscaler-',
    'cluster\\.x-k8s\\.io/(cluster-api-autoscaler-|autoscaling-options-|machine$|owner-name$|delete-machine$|paused$|replicas-managed-by$)',
    'machine\\.cluster\\.x-k8s\\.io/exclude-node-draining$',
    'machinedeployment\\.clusters\\.x-k8s\\.io/revision$',
    'kubernetes\\.io/config\\.mirror$',
  ].join('|') })`,
);

const metadata = {
  ...fields('name namespace creationTimestamp deletionTimestamp labels'),
  annotations,
  ownerReferences: fields('kind name controller'),
};
const object = { ...fields('apiVersion kind'), metadata: { ...metadata, managedFields: fields('manager time subresource') } };
const conditions = fields('type status reason message lastTransitionTime');
const container = { restartPolicy: true, resources: fields('requests') } as const;

const SHAPES = {
  configMap: { metadata, data: fields('status') },
  event:     {
    ...fields('type reason message count reportingComponent firstTimestamp lastTimestamp eventTime series'),
    metadata:       fields('name namespace creationTimestamp'),
    involvedObject: fields('kind namespace name'),
    source:         fields('component'),
  },
  node: {
    metadata,
    spec:   fields('providerID unschedulable taints'),
    status: { ...fields('capacity allocatable'), conditions: fields('type status') },
  },
  pod: {
    metadata,
    spec: {
      ...fields('nodeName nodeSelector overhead priority restartPolicy terminationGracePeriodSeconds'),
      affinity:       { nodeAffinity: fields('requiredDuringSchedulingIgnoredDuringExecution') },
      tolerations:    fields('key operator value effect'),
      containers:     container,
      initContainers: container,
      resources:      fields('requests'),
      volumes:        { name: true, hostPath: {}, emptyDir: fields('medium') },
    },
    status: { phase: true, conditions },
  },
  budget:  { metadata, spec: fields('selector'), status: fields('disruptionsAllowed') },
  machine: {
    ...object,
    spec:   fields('clusterName'),
    status: {
      ...fields('phase failureMessage'),
      nodeRef:    fields('name'),
      conditions,
      v1beta2:    { conditions },
      deprecated: { v1beta1: fields('failureMessage') },
    },
  },
  machineGroup: {
    ...object,
    spec: {
      ...fields('clusterName replicas machineNaming machineNamingStrategy'),
      template: { metadata: { labels: true, annotations }, spec: { infrastructureRef: fields('apiVersion apiGroup kind name') } },
    },
    status: { ...fields('replicas updatedReplicas upToDateReplicas'), nodeRefs: fields('name'), conditions, v1beta2: { conditions } },
  },
  cluster: {
    ...object,
    spec: {
      kubernetesVersion: true,
      rkeConfig:         {
        machinePoolDefaults: fields('hostnameLengthLimit'),
        machinePools:        {
          ...fields(
            'name quantity autoscalingMinSize autoscalingMaxSize etcdRole controlPlaneRole workerRole drainBeforeDelete hostnameLengthLimit labels taints',
          ),
          machineDeploymentAnnotations: annotations,
          machineConfigRef:             fields('apiVersion kind name'),
          // Only that there is some: it can hold secrets.
          userdata:                     {},
        },
      },
    },
    status: { conditions },
  },
} satisfies Record<string, Shape>;

export type AllowedKind = keyof typeof SHAPES;

function pick(value: unknown, shape: Shape): unknown {
  if (Array.isArray(value) && shape !== true) {
    return value.map((item) => pick(item, shape));
  }
  if (shape === true || !isRecord(value)) {
    return value;
  }
  const kept: Record<string, unknown> = {};

  for (const key in shape instanceof RegExp ? value : shape) {
    const inner = shape instanceof RegExp ? shape.test(key) : shape[key];

    if (inner && value[key] !== undefined) {
      kept[key] = pick(value[key], inner);
    }
  }

  return kept;
}

export const keepAllowed = <T, >(kind: AllowedKind, value: T): T => pick(value, SHAPES[kind]) as T;
