// The parts of Kubernetes' own objects that the extension reads.

export type Strings = Record<string, string>;

export interface ObjectRef {
  kind: string;
  name: string;
  namespace?: string;
}

export interface KubeObject {
  apiVersion?: string;
  kind?: string;
  metadata: {
    name: string;
    namespace?: string;
    uid?: string;
    resourceVersion?: string;
    creationTimestamp?: string;
    deletionTimestamp?: string;
    labels?: Strings;
    annotations?: Strings;
    ownerReferences?: { kind: string; name: string; controller?: boolean }[];
    managedFields?: { manager?: string; time?: string; subresource?: string }[];
  };
  /** Not a Kubernetes field: `rancher` adds whether this user may change the object. */
  writable?: boolean;
}

export interface Condition {
  type: string;
  status: string;
  severity?: string;
  reason?: string;
  message?: string;
  lastTransitionTime?: string | null;
}

export interface ConfigMap extends KubeObject {
  data?: Strings;
}

export interface KubeEvent extends KubeObject {
  involvedObject: ObjectRef;
  type?: string;
  reason?: string;
  message?: string;
  count?: number;
  source?: { component?: string };
  reportingComponent?: string;
  firstTimestamp?: string | null;
  lastTimestamp?: string | null;
  eventTime?: string | null;
  series?: { count?: number; lastObservedTime?: string };
}

export interface Taint {
  key: string;
  value?: string;
  effect: string;
}

export interface KubeNode extends KubeObject {
  spec?: { providerID?: string; unschedulable?: boolean; taints?: Taint[] };
  status?: { capacity?: Strings; allocatable?: Strings; conditions?: Condition[] };
}

export interface Requirement {
  key: string;
  operator: string;
  values?: string[];
}

export interface Container {
  restartPolicy?: string;
  resources?: { requests?: Strings };
}

export interface NodeSelectorTerm {
  matchExpressions?: Requirement[];
  matchFields?: Requirement[];
}

export interface Pod extends KubeObject {
  spec: {
    nodeName?: string;
    nodeSelector?: Strings;
    affinity?: { nodeAffinity?: { requiredDuringSchedulingIgnoredDuringExecution?: { nodeSelectorTerms?: NodeSelectorTerm[] } } };
    tolerations?: (Partial<Taint> & { operator?: string })[];
    containers?: Container[];
    initContainers?: Container[];
    resources?: { requests?: Strings };
    overhead?: Strings;
    volumes?: { name: string; hostPath?: object; emptyDir?: { medium?: string } }[];
    priority?: number;
    restartPolicy?: string;
    terminationGracePeriodSeconds?: number;
  };
  status?: {
    phase?: string;
    conditions?: Condition[];
    containerStatuses?: { restartCount?: number; state?: { waiting?: { reason?: string; message?: string } } }[];
  };
}

export interface LabelSelector {
  matchLabels?: Strings;
  matchExpressions?: Requirement[];
}

export interface DisruptionBudget extends KubeObject {
  spec?: { selector?: LabelSelector | null };
  status?: { disruptionsAllowed?: number };
}

export interface Deployment extends KubeObject {
  spec?: {
    replicas?: number;
    selector?: LabelSelector;
    template?: {
      spec?: { containers?: { image?: string; command?: string[]; args?: string[] }[]; volumes?: { secret?: { secretName?: string } }[] };
    };
  };
  status?: { readyReplicas?: number };
}

export const refOf = (kind: string, { metadata }: KubeObject): ObjectRef => ({ kind, name: metadata.name, namespace: metadata.namespace });

export const controllerOf = ({ metadata }: KubeObject) => metadata.ownerReferences?.find((owner) => owner.controller);

export const findCondition = (conditions: Condition[] | undefined, type: string) =>
  conditions?.find((condition) => condition.type === type);

/** Epoch ms of an RFC 3339 time. */
export const timeOf = (timestamp: string | null | undefined): number | null => Date.parse(timestamp ?? '') || null;
