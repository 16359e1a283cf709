// What an operator owns is changed through the operator. It would undo a patch, or the patch would cost it its data.
import { present } from '../../collections';
import { controllerOf, type KubeObject, type Pod, type Strings } from '../../kube/objects';

const IS_POD_OF = {
  longhorn:      (labels: Strings) => 'longhorn.io/component' in labels,
  cloudnativepg: (labels: Strings) => 'cnpg.io/cluster' in labels,
  zalando:       (labels: Strings) => labels.application === 'spilo' || 'spilo-role' in labels,
  strimzi:       (labels: Strings) => 'strimzi.io/cluster' in labels,
  eck:           (labels: Strings) => 'elasticsearch.k8s.elastic.co/cluster-name' in labels,
  rook:          (labels: Strings) => 'rook_cluster' in labels || !!labels.app?.startsWith('rook-ceph-'),
};

type Known = keyof typeof IS_POD_OF;

export const KNOWN_OPERATORS = Object.keys(IS_POD_OF) as Known[];

export interface Operator {
  /** With `operator-data`, its own setting would cost it data that it keeps on the node. */
  code: Known | 'operator-data' | 'other-operator';
  /** Where the code does not tell: its custom resource, or else its own name. */
  owner: string;
}

const BUILT_IN = ['ReplicaSet', 'ReplicationController', 'Job', 'StatefulSet', 'DaemonSet', 'Node'];

const nameOf = (owner?: { kind: string; name: string }): string | undefined => owner && `${ owner.kind } ${ owner.name }`;

const DATABASES: Partial<Record<Known, string>> = { cloudnativepg: 'CloudNativePG', zalando: 'Zalando', strimzi: 'Strimzi', eck: 'ECK' };
const DATA_VOLUME = /^(elasticsearch-data|pgdata|data(-\d+)?)$/;

const keepsDataOnNode = ({ spec }: Pod): boolean =>
  !!spec.volumes?.some(({ name, emptyDir, hostPath }) => DATA_VOLUME.test(name) && (emptyDir ?? hostPath));

function customControllerOf(pod: Pod): string | undefined {
  const controller = controllerOf(pod);

  return controller && !BUILT_IN.includes(controller.kind) ? nameOf(controller) : undefined;
}

function managerInLabels({ metadata: { labels = {} } }: KubeObject): string | undefined {
  const manager = labels['app.kubernetes.io/managed-by'] ?? '';

  if (labels['addonmanager.kubernetes.io/mode'] === 'Reconcile') {
    return 'kube-addon-manager';
  }

  return /operator|controller/i.test(manager) ? manager : undefined;
}

/** `related` are the pod's StatefulSet and budgets. People make those without an owner, so any owner is an operator. */
export function operatorOf(pod: Pod, related: KubeObject[]): Operator | null {
  const known = KNOWN_OPERATORS.find((name) => IS_POD_OF[name](pod.metadata.labels ?? {}));
  const database = known && DATABASES[known];
  const owners = related.flatMap(({ metadata }) => metadata.ownerReferences ?? []);
  const owner = customControllerOf(pod) ?? nameOf(owners.at(0)) ?? [pod, ...related].map(managerInLabels).find(present);

  if (database && keepsDataOnNode(pod)) {
    return { code: 'operator-data', owner: database };
  }
  if (known) {
    return { code: known, owner: '' };
  }

  return owner ? { code: 'other-operator', owner } : null;
}
