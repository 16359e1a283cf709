// Workloads that request far more than they use.
import type { Scenario, Simulation } from '../../forecast';
import { asCreated } from '../../kube/newPods';
import type { ObjectRef, Pod } from '../../kube/objects';
import { isPlaceholder } from '../../kube/placeholders';
import { podRequests, refKey, type Resources, toQuantities } from '../../kube/pods';
import { MEBIBYTE } from '../../kube/quantity';
import type { Usage } from '../../kube/usage';
import { isScalable, newestPodOf, type Workload, workloadsIn } from '../workloads';
import { effectOf } from './lever';

const MARGIN = 1.25;
/** A request is far above the need from this factor on. */
const EXCESS = 2;
const STEPS = { cpu: 50, memory: 64 * MEBIBYTE };
const HOURS_TO_RECOMMEND = 72;
const MOST_TRIED = 10;

export interface Oversized {
  workload: ObjectRef;
  /** Of one pod. */
  from: Resources;
  to: Resources;
  hours: number;
  /** It was watched too briefly for a recommendation. */
  isHint: boolean;
  nodes: number;
}

/** `excess` counts only pods whose nodes could go. */
type Proposal = Omit<Oversized, 'nodes'> & { excess: number };

/** By its hungriest pod. */
function proposalFor(workload: Workload, usage: Usage, isOnShrinkable: (pod: Pod) => boolean): Proposal[] {
  const { ref, pods } = workload;
  const readings = pods.flatMap(({ metadata }) => usage[`${ metadata.namespace }/${ metadata.name }`] ?? []);
  const from: Resources = { cpu: 0, memory: 0, ...podRequests(newestPodOf(workload)) };
  const highest = (figure: 'cpu' | 'memory' | 'hours') => Math.max(0, ...readings.map((reading) => reading[figure]));
  const [cpu, memory] = (['cpu', 'memory'] as const).map((resource) => {
    const need = Math.max(Math.ceil(MARGIN * highest(resource) / STEPS[resource]), 1) * STEPS[resource];

    return from[resource] >= EXCESS * need ? need : from[resource];
  });
  // A core costs about as much as 4 GiB.
  const excess = pods.filter(isOnShrinkable).length * ((from.cpu - cpu) + (from.memory - memory) / (4 * MEBIBYTE));
  const hours = highest('hours');

  return readings.length && excess
    ? [{ workload: ref, from, to: { ...from, cpu, memory }, hours, isHint: hours < HOURS_TO_RECOMMEND, excess }]
    : [];
}

function requesting(pod: Pod, amounts: Resources): Pod {
  const { metadata, spec } = asCreated(pod);
  const requests = toQuantities(amounts);
  const containers = [{ name: 'all', resources: { requests }, ports: spec.containers?.flatMap(({ ports = [] }) => ports) }];

  return { metadata, spec: { ...spec, containers, initContainers: undefined, resources: undefined, overhead: undefined } };
}

/** New requests restart the pods, so they are placed anew. */
export function withRequests({ snapshot }: Simulation, changes: Pick<Oversized, 'workload' | 'to'>[]): Scenario {
  const podsOf = (workload: ObjectRef) => workloadsIn(snapshot).get(refKey(workload))?.pods ?? [];

  return {
    dropped:  changes.flatMap(({ workload }) => podsOf(workload)),
    arriving: changes.map(({ workload, to }) => podsOf(workload).map((pod) => requesting(pod, to))),
  };
}

/** The most nodes first. An HPA measures usage against requests, and would answer lower ones with more replicas. */
export function rankOversized(simulation: Simulation, usage: Usage): Oversized[] {
  const { snapshot, pools, nodes } = simulation;
  const shrinkable = new Set(pools.filter(({ autoscaled, wanted, min }) => autoscaled && (wanted ?? 0) > (min ?? 0)).map(({ id }) => id));
  const isOnShrinkable = ({ spec }: Pod) => shrinkable.has(nodes.get(spec.nodeName ?? '')?.poolId ?? '');
  const hpas = snapshot.horizontalPodAutoscalers;
  const targets = new Set(hpas?.map(({ metadata, spec }) =>
    refKey({ kind: '', name: '', ...spec?.scaleTargetRef, namespace: metadata.namespace })));
  const isSizedByHand = (workload: Workload) =>
    !!hpas && isScalable(workload) && !targets.has(refKey(workload.ref)) && !isPlaceholder(workload.pods[0]);
  const workloads = [...workloadsIn(snapshot).values()].filter(isSizedByHand);
  const proposals = workloads.flatMap((workload) => proposalFor(workload, usage, isOnShrinkable));
  const tried = proposals.sort((a, b) => b.excess - a.excess).slice(0, MOST_TRIED)
    .map((proposal) => ({ ...proposal, nodes: effectOf(withRequests(simulation, [proposal]), simulation).nodes }));

  return tried.filter((one) => one.nodes).sort((a, b) => b.nodes - a.nodes);
}
