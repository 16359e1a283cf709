import { present } from '../collections';
import { displace } from '../forecast/displace';
import { type Fate, project, type Projection } from '../forecast/project';
import type { Pod } from '../kube/objects';
import { homeOf, refKey, workloadOf } from '../kube/pods';
import type { Steps } from '../steps';
import { type Caveat, leavesSomethingOut } from './caveats';
import { entriesFor, type Entry } from './entries';
import { type Outage, outageOf } from './outage';
import type { Loss, Question } from './question';
import type { Subject } from './subject';

export type WorkloadFate = Fate & Pick<Entry, 'workload' | 'requests' | 'running'>;

export interface WhatIfAnswer extends Omit<Projection, 'arriving'> {
  question: Question;
  workloads: WorkloadFate[];
  lostNodes: number;
  /** Nothing would be scheduled or scaled at all, whatever the rest of this says. */
  losesControlPlane: boolean;
  caveats: Caveat[];
  /** A part of the question could not be asked, so "all fit" would say too much. */
  isPartial: boolean;
}

function outageCaveats(loss: Loss, outage: Outage, barePods: Pod[], { pools }: Pick<Projection, 'pools'>): Caveat[] {
  const percent = outage.situation.behaviour.flags['max-total-unready-percentage'];
  const inDoubt = pools.filter(({ pool, to }) => to && outage.unlocated.includes(pool));
  const caveats: (Caveat | false)[] = [
    outage.stopsAutoscaler && { code: 'stops-autoscaler', values: { percent } },
    !outage.nodes.length && { code: 'nothing-lost', values: { ...loss } },
    ...inDoubt.map(({ pool }): Caveat => ({ code: 'unlocated', values: { pool: pool.name } })),
    barePods.length > 0 && { code: 'bare-pods', values: { count: barePods.length } },
  ];

  return caveats.filter(present);
}

/** The workloads that lose pods, but for those that were asked about: their entries count the loss already. */
function displacedEntries(displaced: Pod[][], asked: Entry[]): Entry[] {
  const askedKeys = new Set(asked.map(({ workload }) => workload && refKey(workload)));

  return displaced
    .map((arriving) => ({ arriving, workload: workloadOf(arriving[0]), running: 0, dropped: [] }))
    .filter(({ workload }) => !askedKeys.has(refKey(workload)));
}

/** The question's figures have no faults. */
export function* whatIf(subject: Subject, question: Question): Steps<WhatIfAnswer> {
  const { loss, hpasAtMax } = question;
  const outage = loss && outageOf(subject.simulation, loss);
  const { situation = subject.simulation, nodes: lostNodes = [] } = outage ?? {};
  const { snapshot } = situation;
  const asked = entriesFor(question, subject, lostNodes);

  yield;
  const displacement = displace(snapshot.pods ?? [], lostNodes);
  const entries = [...asked.entries, ...displacedEntries(displacement.arriving, asked.entries)];
  const dropped = new Set(entries.flatMap((entry) => entry.dropped));
  const freesRoom = [...dropped].some(homeOf);
  const scenario = {
    situation: { ...situation, snapshot: { ...snapshot, pods: displacement.staying.filter((pod) => !dropped.has(pod)) } },
    arriving:  entries.map(({ arriving }) => arriving),
    built:     outage || freesRoom ? undefined : subject.simulation,
  };

  yield;
  const { arriving: fates, ...projection } = yield* project(scenario, { offers: true, shrinks: freesRoom && !outage });
  const caveats: Caveat[] = [
    ...outage ? outageCaveats(loss, outage, displacement.lost, projection) : [],
    ...hpasAtMax && !snapshot.horizontalPodAutoscalers ? [{ code: 'hpas-unread' as const }] : [],
    ...asked.caveats,
  ];

  return {
    ...projection,
    question,
    caveats,
    workloads:         entries.map(({ workload, requests, running }, index) => ({ workload, requests, running, ...fates[index] })),
    lostNodes:         lostNodes.length,
    losesControlPlane: !!outage?.losesControlPlane,
    isPartial:         caveats.some(leavesSomethingOut),
  };
}
