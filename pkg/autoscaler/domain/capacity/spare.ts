// Placeholders that keep room for more replicas of a workload.
import type { PodAffinityTerm } from 'kubernetes-types/core/v1';
import { countOf } from '../collections';
import { isWait, simulate, type Simulation, startingAtOnce } from '../forecast';
import { copiesOf } from '../kube/newPods';
import { type ObjectRef, type Pod, type PodSpec, refOf } from '../kube/objects';
import { podRequests, refKey, toQuantities } from '../kube/pods';
import { selects } from '../kube/selector';
import type { Doubt } from '../scheduler/refusal';
import { nodesAtRest } from './counts';
import { MOST_REPLICAS } from './question';
import { newestPodOf, rescale, workloadsIn } from './workloads';

export const SPARE_OBSTACLES = ['no-pods', 'never-preempts', 'priority'] as const;

export type Spare = { obstacle: (typeof SPARE_OBSTACLES)[number] } | {
  /** A PriorityClass and a Deployment. */
  manifests: object[];
  replicas: number;
  /** How many more replicas start without a new node: as things are, and with the placeholders. */
  atOnce: { before: number; after: number };
  /** The pods of the same Deployment, where it has been applied before. */
  replaced: number;
  /** Placeholders that get no node. */
  waiting: number;
  /** Null where that is not known. */
  nodes: number | null;
  doubts: Doubt[];
};

const USUAL_PRIORITY = -10;
const MAX_NAME = 50;

/** The workload's rules about its own pods hold among the placeholders too. */
function placementLike({ metadata, spec }: Pod, labels: Record<string, string>): PodSpec {
  const { nodeSelector, tolerations, affinity, topologySpreadConstraints } = spec;
  const isAboutItself = ({ labelSelector }: Pick<PodAffinityTerm, 'labelSelector'>) => selects(labelSelector, metadata.labels);
  const labelSelector = { matchLabels: labels };
  const apart = affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  const amongThemselves = apart?.filter(isAboutItself).map(({ topologyKey }) => ({ topologyKey, labelSelector })) ?? [];
  const podAntiAffinity = apart && { requiredDuringSchedulingIgnoredDuringExecution: [...apart, ...amongThemselves] };

  return {
    nodeSelector,
    tolerations,
    affinity:                  affinity && { ...affinity, podAntiAffinity },
    topologySpreadConstraints: topologySpreadConstraints?.filter(isAboutItself)
      .map(({ matchLabelKeys, ...constraint }) => ({ ...constraint, labelSelector })),
  };
}

function placeholderFor(sample: Pod, workload: ObjectRef, priority: number): Pod {
  const name = `${ workload.name.slice(0, MAX_NAME) }-placeholder`;
  const labels = { 'autoscaler-ui/placeholder': name };
  const requests = toQuantities(podRequests(sample));
  const securityContext = {
    runAsNonRoot:             true,
    runAsUser:                65535,
    allowPrivilegeEscalation: false,
    capabilities:             { drop: ['ALL'] },
    seccompProfile:           { type: 'RuntimeDefault' },
  };

  return {
    // A pod in kube-system would keep its node from ever being removed.
    metadata: { name, labels, namespace: workload.namespace === 'kube-system' ? 'default' : workload.namespace },
    spec:     {
      ...placementLike(sample, labels),
      priorityClassName:             `placeholder-minus-${ -priority }`,
      terminationGracePeriodSeconds: 0,
      containers:                    [
        { name: 'pause', image: 'rancher/mirrored-pause:3.6', resources: { requests, limits: requests }, securityContext },
      ],
    },
  };
}

function manifestsOf({ metadata: { name, namespace, labels }, spec }: Pod, value: number, replicas: number): object[] {
  const deployment = { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec } };

  return [
    {
      apiVersion:       'scheduling.k8s.io/v1',
      kind:             'PriorityClass',
      metadata:         { name: spec.priorityClassName },
      value,
      preemptionPolicy: 'Never',
    },
    { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name, namespace }, spec: deployment },
  ];
}

export function keepRoom(simulation: Simulation, ref: ObjectRef, replicas: number): Spare {
  const { snapshot, behaviour } = simulation;
  const workload = workloadsIn(snapshot).get(refKey(ref));
  // For a lower one, the autoscaler would add no node.
  const priority = Math.max(behaviour.flags['expendable-pods-priority-cutoff'], USUAL_PRIORITY);

  if (!Number.isInteger(replicas) || replicas < 1 || replicas > MOST_REPLICAS) {
    throw new RangeError(`Room can be kept for 1 to ${ MOST_REPLICAS } replicas, and not for ${ replicas }`);
  }
  if (!workload) {
    return { obstacle: 'no-pods' };
  }
  const sample = newestPodOf(workload);

  if (sample.spec.preemptionPolicy === 'Never') {
    return { obstacle: 'never-preempts' };
  }
  if (priority >= Math.min(sample.spec.priority ?? 0, 0)) {
    return { obstacle: 'priority' };
  }
  const placeholder = placeholderFor(sample, ref, priority);
  const dropped = workloadsIn(snapshot).get(refKey(refOf('Deployment', placeholder)))?.pods ?? [];
  const scenario = { dropped, arriving: [copiesOf({ ...placeholder, spec: { ...placeholder.spec, priority } }, replicas)] };
  const [before, after] = [simulate(simulation), simulate(simulation, scenario)];
  const [nodesBefore, nodesAfter] = [before, after].map(nodesAtRest);
  const more = rescale(workload, workload.pods.length + replicas, snapshot, new Set()).arriving.slice(-replicas);

  return {
    replicas,
    manifests: manifestsOf(placeholder, priority, replicas),
    atOnce:    { before: startingAtOnce(simulation, {}, before.seed, more), after: startingAtOnce(simulation, scenario, after.seed, more) },
    replaced:  dropped.length,
    waiting:   countOf(after.arriving[0].filter(({ fate }) => isWait(fate))),
    nodes:     nodesBefore === null || nodesAfter === null ? null : Math.max(nodesAfter - nodesBefore, 0),
    doubts:    after.doubts,
  };
}
