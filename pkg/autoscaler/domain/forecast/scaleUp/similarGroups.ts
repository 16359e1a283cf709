// Which node groups `--balance-similar-node-groups` takes to be alike.
import type { Behaviour } from '../../autoscaler/behaviour';
import type { Resources } from '../../kube/pods';
import { HOSTNAME } from '../../kube/selector';
import { roomOn, type Template } from './templateNode';

const ZONE_LABELS = ['zone', 'region'].flatMap((level) =>
  [`topology.kubernetes.io/${ level }`, `failure-domain.beta.kubernetes.io/${ level }`]);

const IGNORED_LABELS = [HOSTNAME, ...ZONE_LABELS, 'beta.kubernetes.io/fluentd-ds-ready', 'kops.k8s.io/instancegroup'];

const IGNORED_BY_PROVIDER: Record<string, string[] | undefined> = {
  aws: [
    'alpha.eksctl.io/instance-id', 'alpha.eksctl.io/nodegroup-name', 'eks.amazonaws.com/nodegroup', 'k8s.amazonaws.com/eniConfig',
    'lifecycle', 'topology.ebs.csi.aws.com/zone', 'topology.k8s.aws/zone-id',
  ],
  azure: [
    'agentpool', 'aksEngineVersion', 'creationSource', 'poolName', 'resourceNameSuffix', 'topology.disk.csi.azure.com/zone',
    ...['agentpool', 'node-image-version', 'consolidated-additional-properties'].map((name) => `kubernetes.azure.com/${ name }`),
  ],
  gce: ['topology.gke.io/zone'],
};

const keysOfBoth = (a: object, b: object): string[] => Object.keys({ ...a, ...b });

function areWithin(a: Resources, b: Resources, ratioOf: (resource: string) => number): boolean {
  return keysOfBoth(a, b).every((key) => Math.abs(a[key] - b[key]) <= Math.max(a[key], b[key]) * ratioOf(key));
}

/** The labels that keep two groups from being similar. */
export function differingLabels(a: Template, b: Template, { flags }: Behaviour): string[] {
  const ignored = [...IGNORED_LABELS, ...IGNORED_BY_PROVIDER[flags['cloud-provider']] ?? [], ...flags['balancing-ignore-label']];
  const named = flags['balancing-label'];
  const compared = named.length ? named : keysOfBoth(a.labels, b.labels).filter((label) => !ignored.includes(label));

  return compared.filter((label) => !(label in a.labels) || a.labels[label] !== b.labels[label]);
}

export function areOfOneSize(a: Template, b: Template, { flags }: Behaviour): boolean {
  return areWithin(a.capacity, b.capacity, (resource) => (resource === 'memory' ? flags['memory-difference-ratio'] : 0)) &&
    areWithin(a.allocatable, b.allocatable, () => flags['max-allocatable-difference-ratio']) &&
    areWithin(roomOn(a), roomOn(b), () => flags['max-free-difference-ratio']);
}

/** With `--balancing-label`, only those labels count. */
export function areSimilar(a: Template, b: Template, behaviour: Behaviour): boolean {
  return !differingLabels(a, b, behaviour).length && (behaviour.flags['balancing-label'].length > 0 || areOfOneSize(a, b, behaviour));
}
