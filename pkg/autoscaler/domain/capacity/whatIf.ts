import type { Behaviour } from '../autoscaler/behaviour';
import { groupBy, present } from '../collections';
import { allPodsOf, type Offers, offersFor, type Outcome, simulate, type Simulation, withRanges } from '../forecast';
import { isPlaceholder } from '../kube/placeholders';
import { refKey, workloadOf } from '../kube/pods';
import { needsNode } from '../state/waiting';
import { type Caveat, leavesSomethingOut } from './caveats';
import type { Entry } from './entries';
import { asToday, type Footprints, footprintsOf } from './machineSize';
import type { Outage } from './outage';
import { posed } from './posed';
import type { Loss, Question } from './question';
import { type Tally, tallyOf } from './tally';

export type WorkloadFate = Tally & Pick<Entry, 'workload' | 'requests' | 'running'>;

export interface WhatIfAnswer extends Pick<Outcome, 'pools' | 'removed' | 'doubts'>, Omit<Offers, 'outcome'> {
  workloads: WorkloadFate[];
  /** The other pods that wait now. */
  refused: Tally;
  lostNodes: number;
  /** For another machine size. */
  footprints?: Footprints;
  /** Nothing would be scheduled or scaled at all, whatever the rest of this says. */
  losesControlPlane: boolean;
  caveats: Caveat[];
  /** A part of the question could not be asked, so "all fit" would say too much. */
  isPartial: boolean;
}

function outageCaveats(loss: Loss, { scenario, unlocated }: Outage, { pools }: Outcome, { flags }: Behaviour): Caveat[] {
  const inDoubt = pools.filter(({ pool, to }) => to && unlocated.some(({ id }) => id === pool.id));
  const caveats: (Caveat | false)[] = [
    scenario.stopsAutoscaler && { code: 'stops-autoscaler', values: { percent: flags['max-total-unready-percentage'] } },
    !scenario.failed.length && { code: 'nothing-lost', values: { ...loss } },
    ...inDoubt.map(({ pool }): Caveat => ({ code: 'unlocated', values: { pool: pool.name } })),
  ];

  return caveats.filter(present);
}

/** The workloads that were asked about, and then those that lose pods to an outage or to preemption. */
function workloadFates(entries: Entry[], { arriving, displaced, evicted }: Outcome): WorkloadFate[] {
  const withoutNode = [...displaced, ...evicted].filter(({ pod }) => !isPlaceholder(pod));
  const others = groupBy(withoutNode, ({ pod }) => refKey(workloadOf(pod)));

  return [
    ...entries.map(({ workload, requests, running }, index) => ({ workload, requests, running, ...tallyOf(arriving[index]) })),
    ...[...others.values()].map((own) => ({ workload: workloadOf(own[0].pod), running: 0, ...tallyOf(own) })),
  ];
}

const NO_OFFERS = { offers: [], isLeast: true, isLessWithBalancing: false };

/** The question's figures have no faults. The ranges and the offers each take several times as long as the rest. */
export function whatIf(
  simulation: Simulation,
  question: Question,
  { hasRanges = false, hasOffers = true, endsOnceNoneWaits = false } = {},
): WhatIfAnswer {
  const { snapshot, behaviour } = simulation;
  const { loss, hpasAtMax } = question;
  const { entries, outage, caveats: ofEntries, scenario: asked } = posed(simulation, question);
  const scenario = { ...asked, endsOnceNoneWaits };
  const likeliest = simulate(simulation, scenario);
  const outcome = hasRanges ? withRanges(likeliest, simulation, scenario) : likeliest;
  const isHeldByMaximum = allPodsOf(likeliest).some(({ fate, pod }) => fate === 'at-max' && !isPlaceholder(pod));
  const needsOffers = hasOffers && isHeldByMaximum && !asked.newPool;
  const { offers, isLeast, isLessWithBalancing } = (needsOffers && offersFor(likeliest, simulation, scenario)) || NO_OFFERS;
  const caveats: Caveat[] = [
    ...outage && loss ? outageCaveats(loss, outage, outcome, behaviour) : [],
    ...hpasAtMax && !snapshot.horizontalPodAutoscalers ? [{ code: 'hpas-unread' as const }] : [],
    ...outcome.lost.length ? [{ code: 'bare-pods' as const, values: { count: outcome.lost.length } }] : [],
    ...ofEntries,
  ];
  const pools = outcome.pools.map((one) => (asked.newPool ? asToday(one, simulation) : one));

  return {
    caveats,
    offers,
    isLeast,
    isLessWithBalancing,
    pools,
    footprints:        asked.newPool && footprintsOf(pools, simulation, asked),
    removed:           outcome.removed,
    doubts:            outcome.doubts,
    refused:           tallyOf(outcome.waiting.filter(({ pod }) => needsNode(pod, behaviour))),
    workloads:         workloadFates(entries, outcome),
    lostNodes:         outage?.scenario.failed.length ?? 0,
    losesControlPlane: !!outage?.losesControlPlane,
    isPartial:         caveats.some(leavesSomethingOut),
  };
}
