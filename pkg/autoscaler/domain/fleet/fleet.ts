// Many clusters at once, for the overview.
import { sum } from '../collections';
import type { ClusterAnswer } from '../diagnosis/answer';
import { type Finding, SEVERITIES } from '../diagnosis/findings/finding';
import { mayOffer } from '../scaling/pausing';
import { isOnItsWay } from '../state/assess';
import { type Autoscaling, showsAutoscaler } from '../state/describe';
import { type State, STATES } from '../state/states';

export interface FleetRow extends ClusterAnswer {
  id: string;
}

export interface Totals {
  /** Ready nodes of the pools that report them; null if none does. */
  nodes: number | null;
  /** Null where no pool's bounds are known. */
  min: number | null;
  max: number | null;
  /** How many nodes the maximums still allow, by the report; null without one. */
  headroom: number | null;
}

export const STANDINGS = ['attention', 'scaling', 'paused', 'fine'] as const;

const CALM: Partial<Record<State, Standing>> = {
  paused:         'paused',
  starting:       'scaling',
  'scaling-up':   'scaling',
  'scaling-down': 'scaling',
  'at-max':       'fine',
  steady:         'fine',
  karpenter:      'fine',
};

export type Standing = (typeof STANDINGS)[number];

/** What could not be found out needs attention too. Null while it is not known to be fine. */
export function standingOf({ autoscaling, trouble, gaps, isReading }: ClusterAnswer): Standing | null {
  const { state, cause, waiting } = autoscaling;
  const isSlow = state === 'starting' && !!cause && !isOnItsWay(autoscaling);

  if (state === 'checking') {
    return null;
  }
  if (trouble || isSlow || (state === 'at-max' && waiting)) {
    return 'attention';
  }

  const standing = isOnItsWay(autoscaling) ? 'scaling' : CALM[state] ?? 'attention';

  return standing === 'fine' && (isReading || gaps.length) ? null : standing;
}

/** A paused cluster is among the paused, whatever else it needs. */
export const hasStanding = (row: FleetRow, standing: string): boolean =>
  (standing === 'paused' ? row.autoscaling.state === 'paused' : standingOf(row) === standing);

export const isAutoscaled = ({ autoscaling }: FleetRow): boolean => showsAutoscaler(autoscaling) || autoscaling.state === 'karpenter';

/** A cluster that is still being provisioned has nothing to read. */
export const isUnread = ({ autoscaling: { facts, problem } }: FleetRow): boolean =>
  facts.status.value === undefined && !problem && !facts.cluster.unprovisioned;

export const isUnchecked = (row: FleetRow): boolean => isUnread(row) || row.isReading;

const names = new Intl.Collator(undefined, { numeric: true });

function rankOf(row: FleetRow): number {
  const { autoscaling, findings: [finding] } = row;
  const state = isOnItsWay(autoscaling) ? 'starting' : autoscaling.state;
  const severity = finding ? SEVERITIES.indexOf(finding.severity) : SEVERITIES.length;
  const standing = standingOf(row);
  const tier = ['attention', 'paused', 'scaling', 'fine'].indexOf(standing ?? 'fine');

  return (tier * STATES.length + STATES.indexOf(state)) * (SEVERITIES.length + 1) + severity;
}

export function byUrgency(rows: FleetRow[]): FleetRow[] {
  const ranked = rows.map((row) => ({ row, rank: rankOf(row), name: row.autoscaling.facts.cluster.name }));

  return ranked.sort((a, b) => a.rank - b.rank || names.compare(a.name, b.name)).map(({ row }) => row);
}

export function totalsOf(clusters: Autoscaling[]): Totals {
  const pools = clusters.flatMap((autoscaling) => autoscaling.pools).filter(({ autoscaled }) => autoscaled);
  const bounded = pools.filter(({ max }) => max !== null);
  const counted = pools.flatMap(({ ready }) => ready ?? []);
  const room = pools.flatMap(({ group, wanted, max }) => (group && wanted !== null && max !== null ? Math.max(max - wanted, 0) : []));

  return {
    nodes:    counted.length ? sum(counted) : null,
    min:      bounded.length ? sum(bounded.map(({ min }) => min ?? 0)) : null,
    max:      bounded.length ? sum(bounded.map(({ max }) => max ?? 0)) : null,
    headroom: room.length ? sum(room) : null,
  };
}

export const canBeSwitched = ({ autoscaling }: FleetRow): boolean => mayOffer(autoscaling, 'pause') || mayOffer(autoscaling, 'resume');

export function matchesSearch({ autoscaling: { facts, pools } }: FleetRow, search: string): boolean {
  return [facts.cluster, ...pools].some(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
}

/** A warning never stands beside a calm word: the trouble is named in the state's place. */
export function troubleInPlaceOfState({ autoscaling: { state, waiting }, trouble }: ClusterAnswer): Finding | null {
  const isCalm = state !== 'paused' && state in CALM && !(state === 'at-max' && waiting);

  return isCalm ? trouble : null;
}
