import { present, uniqueBy } from '../collections';
import { displace } from '../forecast/displace';
import { asCreated, copiesOf, type NewPods } from '../forecast/newPods';
import { type Fate, project, type Projection } from '../forecast/project';
import { simulate, type Simulation, type Situation } from '../forecast/simulation';
import type { ObjectRef, Pod } from '../kube/objects';
import { homeOf, isUnschedulable, refKey, workloadOf } from '../kube/pods';
import type { Message } from '../message';
import type { Snapshot } from '../model/snapshot';
import { mapInSteps, type Steps } from '../steps';
import { outageOf } from './outage';
import { type Ask, MOST_REPLICAS, type Question, type Requests } from './question';
import { newestPodOf, rescale, type Workload, workloadsIn } from './workloads';

export const CAVEATS = [
  'no-pods',
  'too-many',
  'eager-volumes',
  'hpas-unread',
  'nothing-lost',
  'bare-pods',
  'stops-autoscaler',
  'unlocated',
] as const;

export type Caveat = Message<(typeof CAVEATS)[number]>;

const LEFT_OUT: Caveat['code'][] = ['no-pods', 'too-many', 'hpas-unread', 'nothing-lost', 'unlocated'];

/** What becomes of one workload, or of pods whose requests were typed. */
export interface WorkloadFate extends Fate {
  workload: ObjectRef | null;
  requests?: Requests;
  /** Its replicas that have a node, and keep it. */
  running: number;
}

export interface WhatIfAnswer extends Omit<Projection, 'arriving'> {
  question: Question;
  workloads: WorkloadFate[];
  lostNodes: number;
  /** Nothing would be scheduled or scaled at all, whatever the rest of this says. */
  losesControlPlane: boolean;
  /** What was left out or assumed. */
  caveats: Caveat[];
  /** A part of the question could not be asked, so "all fit" would say too much. */
  isPartial: boolean;
}

export interface Subject {
  /** It knows the rules of every workload. One question at a time may use it. */
  simulation: Simulation;
  /** By `refKey`. */
  workloads: Map<string, Workload>;
}

interface Entry extends Omit<WorkloadFate, keyof Fate> {
  arriving: NewPods;
  /** Its pods that are deleted, or count as new. */
  dropped: Pod[];
  caveat?: Caveat;
}

export function* subjectOf(situation: Situation): Steps<Subject> {
  const { pods = [] } = situation.snapshot;
  const workloads = yield* workloadsIn(pods);
  const samples = yield* mapInSteps(workloads.values(), (workload) => asCreated(newestPodOf(workload)));

  return { workloads, simulation: yield* simulate(situation, [...pods.filter(isUnschedulable), ...samples]) };
}

const nameOf = ({ namespace, name }: ObjectRef): string => `${ namespace }/${ name }`;

function hpaAsks({ horizontalPodAutoscalers = [] }: Snapshot): Ask[] {
  return horizontalPodAutoscalers.flatMap(({ metadata: { namespace }, spec }) =>
    (spec ? [{
      workload: { kind: spec.scaleTargetRef.kind, namespace, name: spec.scaleTargetRef.name },
      replicas: String(spec.maxReplicas),
    }] : []));
}

function typedEntry(requests: Requests, replicas: number, index: number): Entry {
  const amounts = Object.entries(requests).map(([resource, text]) => [resource, text.trim()]).filter(([, text]) => text);
  const containers = [{ name: 'main', resources: { requests: Object.fromEntries(amounts) } }];
  const pod = asCreated({ metadata: { name: `typed-${ index }` }, spec: { containers } });

  return { workload: null, requests, running: 0, arriving: copiesOf(pod, replicas), dropped: [] };
}

function workloadEntry(workload: Workload, replicas: number, snapshot: Snapshot): Entry {
  const { kept, arriving, hasEagerVolumes } = rescale(workload, replicas, snapshot);
  const isKept = new Set(kept);

  return {
    arriving,
    workload: workload.ref,
    running:  kept.length,
    dropped:  workload.pods.filter((pod) => !isKept.has(pod)),
    caveat:   hasEagerVolumes ? { code: 'eager-volumes', values: { name: nameOf(workload.ref) } } : undefined,
  };
}

/** The pods of `lost` nodes count as new, like those that wait. */
function entryFor(ask: Ask, index: number, workloads: Map<string, Workload>, snapshot: Snapshot, lost: Set<string>): Entry | Caveat {
  const replicas = Number(ask.replicas);

  if ('requests' in ask) {
    return typedEntry(ask.requests, replicas, index);
  }
  const workload = workloads.get(refKey(ask.workload));
  const homeless = (pod: Pod) => (lost.has(pod.spec.nodeName ?? '') ? { ...pod, spec: { ...pod.spec, nodeName: undefined } } : pod);

  if (!workload || replicas > MOST_REPLICAS) {
    return { code: workload ? 'too-many' : 'no-pods', values: { name: nameOf(ask.workload), limit: MOST_REPLICAS } };
  }

  return workloadEntry({ ...workload, pods: workload.pods.map(homeless) }, replicas, snapshot);
}

/** The question's figures have no faults. A workload that is named twice has the first of its figures. */
export function* whatIf({ simulation: now, workloads }: Subject, question: Question): Steps<WhatIfAnswer> {
  const outage = question.loss && outageOf(now, question.loss);
  const { situation = now, nodes: lostNodes = [] } = outage ?? {};
  const { snapshot } = situation;
  const lostNames = new Set(lostNodes.map(({ metadata }) => metadata.name));
  const allAsks = [...question.asks, ...question.hpasAtMax ? hpaAsks(snapshot) : []];
  const asks = uniqueBy(allAsks, (ask) => ('workload' in ask ? refKey(ask.workload) : ask));
  const results = asks.map((ask, index) => entryFor(ask, index, workloads, snapshot, lostNames));
  const asked = results.filter((result) => 'arriving' in result);

  yield;
  const { staying, arriving: displaced, lost: bare } = displace(snapshot.pods ?? [], lostNodes);
  const askedKeys = new Set(asked.map(({ workload }) => workload && refKey(workload)));
  const moved = displaced
    .map((arriving): Entry => ({ arriving, workload: workloadOf(arriving[0]), running: 0, dropped: [] }))
    .filter(({ workload }) => !askedKeys.has(workload && refKey(workload)));
  const entries = [...asked, ...moved];
  const dropped = new Set(entries.flatMap((entry) => entry.dropped));
  const pods = staying.filter((pod) => !dropped.has(pod));
  const freesRoom = asked.some((entry) => entry.dropped.some(homeOf));
  const scenario = {
    situation: { ...situation, snapshot: { ...snapshot, pods } },
    arriving:  entries.map(({ arriving }) => arriving),
    built:     outage || freesRoom ? undefined : now,
  };

  yield;
  const { arriving: fates, ...projection } = yield* project(scenario, { offers: true, shrinks: freesRoom && !outage });
  const inDoubt = projection.pools.filter(({ pool, to }) => to && outage?.unlocated.includes(pool));
  const caveats: (Caveat | false | null | undefined)[] = [
    outage?.stopsAutoscaler && { code: 'stops-autoscaler', values: { percent: now.behaviour.flags['max-total-unready-percentage'] } },
    outage && !lostNodes.length && { code: 'nothing-lost', values: { ...question.loss } },
    ...inDoubt.map(({ pool }): Caveat => ({ code: 'unlocated', values: { pool: pool.name } })),
    bare.length > 0 && { code: 'bare-pods', values: { count: bare.length } },
    question.hpasAtMax && !snapshot.horizontalPodAutoscalers && { code: 'hpas-unread' },
    ...results.map((result) => ('arriving' in result ? result.caveat : result)),
  ];

  return {
    ...projection,
    question,
    workloads:         entries.map(({ workload, requests, running }, index) => ({ workload, requests, running, ...fates[index] })),
    lostNodes:         lostNodes.length,
    losesControlPlane: !!outage?.losesControlPlane,
    caveats:           caveats.filter(present),
    isPartial:         caveats.some((caveat) => caveat && LEFT_OUT.includes(caveat.code)),
  };
}
