// The one answer about a cluster. Every screen and export shows more or less of it.
import { buildHistories, type History } from '../autoscaler/events/sizes';
import { buildTimeline, type TimelineEvent } from '../autoscaler/events/timeline';
import { cached } from '../collections';
import type { KubeEvent } from '../kube/objects';
import { membershipOf } from '../model/membership';
import type { Snapshot } from '../model/snapshot';
import type { Problem } from '../reading';
import type { Autoscaling } from '../state/describe';
import { findAll } from './findings';
import type { Finding, Simulated } from './findings/finding';

export const CHECKS = ['events', 'pods', 'nodes', 'machines', 'machineSets', 'machineDeployments', 'autoscalers'] as const;

/** What could not be read, and so could not be checked. */
export interface Gap {
  check: (typeof CHECKS)[number];
  problem: Problem;
}

export interface ClusterAnswer {
  autoscaling: Autoscaling;
  /** Worst first. */
  findings: Finding[];
  /** The worst finding that needs attention and takes no simulation, so that it is the same wherever the cluster is shown. */
  trouble: Finding | null;
  gaps: Gap[];
  /** Something that could bring trouble to light has not arrived yet. */
  isReading: boolean;
  /** Each group's size over time. */
  histories: Map<string, History>;
}

const NOT_SIMULATED: Simulated = { pending: [], imbalances: [] };

/** Parsing ten thousand events takes a while, and most polls bring no new one. */
const timelines = new WeakMap<KubeEvent[], TimelineEvent[]>();

export const timelineOf = ({ events }: Snapshot): TimelineEvent[] => (events ? cached(timelines, events, () => buildTimeline(events)) : []);

export function answerFor(autoscaling: Autoscaling, snapshot: Snapshot, simulated = NOT_SIMULATED): ClusterAnswer {
  const timeline = timelineOf(snapshot);
  const histories = buildHistories(timeline, new Map(Object.entries(snapshot.sizes ?? {})));
  const membership = membershipOf(autoscaling.pools, snapshot.machines);
  const now = Date.parse(snapshot.recordedAt);
  const { findings, unsimulated } = findAll({
    ...simulated,
    pending: simulated.pending.filter(({ isSpare }) => !isSpare),
    autoscaling,
    snapshot,
    membership,
    timeline,
    histories,
    now,
  });
  const gaps = CHECKS.flatMap((check) => {
    const problem = snapshot.reads?.[check]?.problem;

    return problem ? { check, problem } : [];
  });

  return {
    autoscaling,
    findings,
    gaps,
    histories,
    trouble:   unsimulated.find(({ severity }) => severity !== 'info') ?? null,
    isReading: false,
  };
}

/** Stands in for an answer that could not be worked out, so that an error never looks as if all were well. */
export function failedAnswer(autoscaling: Autoscaling, error: string): ClusterAnswer {
  const trouble: Finding = { code: 'failed', severity: 'error', values: { error } };

  return { autoscaling, trouble, findings: [trouble], gaps: [], histories: new Map(), isReading: false };
}
