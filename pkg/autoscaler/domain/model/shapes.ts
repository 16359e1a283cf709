// The fields of a snapshot. The live view keeps, and an export writes, these and no others: the rest can hold secrets.
import { fields, type Shape } from '../kube/shape';
import type { Snapshot } from './snapshot';

const annotations = new RegExp(`^(${ [
  'autoscaler-ui/',
  '(capacity\\.)?cluster-autoscaler\\.kubernetes\\.io/',
  'cluster\\.provisioning\\.cattle\\.io/autoscaler-',
  'provisioning\\.cattle\\.io/cluster-autoscaler-',
  'cluster\\.x-k8s\\.io/(cluster-api-autoscaler-|autoscaling-options-|(machine|owner-name|delete-machine|paused|replicas-managed-by)$)',
  'machine\\.cluster\\.x-k8s\\.io/exclude-node-draining$',
  'pre-(drain|terminate)\\.delete\\.hook\\.machine\\.cluster\\.x-k8s\\.io/',
  'machinedeployment\\.clusters\\.x-k8s\\.io/revision$',
  'kubernetes\\.io/config\\.mirror$',
  'volume\\.kubernetes\\.io/selected-node$',
  'meta\\.helm\\.sh/release-name$',
  'argocd\\.argoproj\\.io/tracking-id$',
  'objectset\\.rio\\.cattle\\.io/id$',
].join('|') })`);

const metadata = {
  ...fields('name namespace creationTimestamp deletionTimestamp labels'),
  annotations,
  ownerReferences: fields('kind name controller'),
};
const withWriters = { ...metadata, managedFields: fields('manager operation time subresource') };
const edited = { ...fields('apiVersion kind writable'), metadata: { ...withWriters, uid: true } as Shape };
const conditions = fields('type status severity reason message lastTransitionTime');
const container = { ...fields('name restartPolicy'), resources: fields('requests'), ports: fields('hostPort hostIP protocol') };
const containerStatus = { ...fields('name allocatedResources'), resources: fields('requests') };

const inTreeDisks = { awsElasticBlockStore: {}, gcePersistentDisk: {}, azureDisk: {}, cinder: {} };

const podSpec = {
  ...fields(`nodeName nodeSelector affinity tolerations topologySpreadConstraints overhead priority priorityClassName
    preemptionPolicy schedulerName restartPolicy terminationGracePeriodSeconds`),
  containers:     container,
  initContainers: container,
  resources:      fields('requests'),
  resourceClaims: fields('name'),
  volumes:        {
    ...fields('name'),
    hostPath:              {},
    emptyDir:              fields('medium'),
    persistentVolumeClaim: fields('claimName'),
    ephemeral:             { volumeClaimTemplate: { spec: fields('storageClassName') } },
    csi:                   fields('driver'),
  },
};

const machineGroup = {
  ...edited,
  spec: {
    ...fields('clusterName replicas machineNaming machineNamingStrategy'),
    deletion: fields('order'),
    strategy: { rollingUpdate: fields('deletePolicy maxSurge maxUnavailable') },
    rollout:  { strategy: { rollingUpdate: fields('maxSurge maxUnavailable') } },
    template: {
      metadata: { labels: true, annotations } as Shape,
      spec:     {
        ...fields('nodeDrainTimeout'),
        deletion:          fields('nodeDrainTimeoutSeconds'),
        taints:            fields('key value effect'),
        infrastructureRef: fields('apiVersion apiGroup kind name'),
      },
    },
  },
  status: { ...fields('replicas updatedReplicas upToDateReplicas'), nodeRefs: fields('name'), conditions, v1beta2: { conditions } },
};

const pool = {
  ...fields(`name quantity autoscalingMinSize autoscalingMaxSize etcdRole controlPlaneRole workerRole drainBeforeDelete
    drainBeforeDeleteTimeout rollingUpdate hostnameLengthLimit labels taints`),
  machineDeploymentAnnotations: annotations,
  machineConfigRef:             fields('apiVersion kind name'),
  // Only that there is some: it can hold secrets.
  userdata:                     {},
};

const drainOptions = fields('enabled force deleteEmptyDirData disableEviction');
const upgradeStrategy = {
  ...fields('workerConcurrency controlPlaneConcurrency'),
  workerDrainOptions:       drainOptions,
  controlPlaneDrainOptions: drainOptions,
};

export const SHAPES: Record<keyof Snapshot, Shape> = {
  formatVersion:     true,
  recordedAt:        true,
  origin:            true,
  reads:             true,
  sizes:             true,
  resumedAt:         true,
  onlyWaitingPods:   true,
  withoutSamplePods: true,
  hasKarpenter:      true,
  autoscalerVersion: true,
  autoscalers:       fields('namespace name target version flags replicas readyReplicas note byRancher pod writable'),
  configMap:         { metadata, data: fields('status') },
  priorityExpander:  { metadata, data: fields('priorities') },
  nativeCluster:     edited,
  cluster:           {
    ...edited,
    spec: {
      kubernetesVersion: true,
      rkeConfig:         { upgradeStrategy, machinePoolDefaults: fields('hostnameLengthLimit'), machinePools: pool },
    },
    status: { conditions },
  },
  events: {
    ...fields('type reason message count reportingComponent firstTimestamp lastTimestamp eventTime series'),
    metadata:       fields('name namespace creationTimestamp'),
    involvedObject: fields('kind namespace name'),
    source:         fields('component'),
  },
  nodes: {
    metadata,
    spec:   fields('providerID unschedulable taints'),
    status: { ...fields('capacity allocatable'), conditions: fields('type status') },
  },
  pods: {
    metadata,
    spec:   podSpec,
    status: {
      ...fields('phase nominatedNodeName'),
      conditions,
      containerStatuses:     containerStatus,
      initContainerStatuses: containerStatus,
    },
  },
  podDisruptionBudgets: {
    metadata: withWriters,
    spec:     fields('selector minAvailable maxUnavailable unhealthyPodEvictionPolicy'),
    status:   { ...fields('disruptionsAllowed expectedPods currentHealthy desiredHealthy'), conditions: fields('reason') },
  },
  statefulSets:      { metadata, spec: fields('replicas') },
  namespaces:        { metadata },
  daemonSets:        { metadata, spec: { template: { metadata, spec: podSpec } } },
  persistentVolumes: {
    metadata,
    spec:   { ...fields('nodeAffinity storageClassName'), csi: fields('driver'), ...inTreeDisks },
    status: fields('phase'),
  },
  horizontalPodAutoscalers: { metadata, spec: { scaleTargetRef: fields('kind name'), maxReplicas: true } },
  persistentVolumeClaims:   { metadata, spec: fields('volumeName storageClassName accessModes') },
  storageClasses:           { metadata, ...fields('provisioner volumeBindingMode allowedTopologies') },
  csiNodes:                 { metadata, spec: { drivers: fields('name allocatable') } },
  machineDeployments:       machineGroup,
  machinePools:             machineGroup,
  controlPlanes:            machineGroup,
  machineSets:              machineGroup,
  machines:                 {
    ...edited,
    spec:   fields('clusterName providerID'),
    status: {
      ...fields('phase failureMessage'),
      nodeRef:    fields('name'),
      conditions,
      v1beta2:    { conditions },
      deprecated: { v1beta1: fields('failureMessage') },
    },
  },
};
