// Many clusters at once, for the overview.
import { sum } from '../collections';
import { type Finding, SEVERITIES } from '../diagnosis/findings/finding';
import { mayOffer } from '../scaling/pausing';
import { isOnItsWay } from '../state/assess';
import { type Autoscaling, showsAutoscaler } from '../state/describe';
import { type State, STATES } from '../state/states';

export interface FleetRow {
  id: string;
  autoscaling: Autoscaling;
  /** The worst finding that needs no simulation. */
  finding: Finding | null;
}

export interface Totals {
  /** Ready nodes of the pools that report them; null if none does. */
  nodes: number | null;
  min: number;
  max: number;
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

/** What could not be found out needs attention too. Null until the first answer. */
export function standingOf({ autoscaling, finding }: Omit<FleetRow, 'id'>): Standing | null {
  const { state, cause, waiting } = autoscaling;
  const hasFault = !!finding && finding.severity !== 'info';
  const isSlow = state === 'starting' && !!cause && !isOnItsWay(autoscaling);

  if (state === 'checking') {
    return null;
  }
  if (hasFault || isSlow || (state === 'at-max' && waiting)) {
    return 'attention';
  }

  return isOnItsWay(autoscaling) ? 'scaling' : CALM[state] ?? 'attention';
}

export const isAutoscaled = ({ autoscaling }: FleetRow): boolean => showsAutoscaler(autoscaling) || autoscaling.state === 'karpenter';

export const isUnchecked = ({ autoscaling: { facts, problem } }: FleetRow): boolean => facts.status.value === undefined && !problem;

const names = new Intl.Collator(undefined, { numeric: true });

function rankOf(row: FleetRow): number {
  const { autoscaling, finding } = row;
  const state = isOnItsWay(autoscaling) ? 'starting' : autoscaling.state;
  const severity = finding ? SEVERITIES.indexOf(finding.severity) : SEVERITIES.length;
  const standing = standingOf(row);
  const tier = standing ? ['attention', 'paused', 'scaling', 'fine'].indexOf(standing) : STANDINGS.length;

  return (tier * STATES.length + STATES.indexOf(state)) * (SEVERITIES.length + 1) + severity;
}

export function byUrgency(rows: FleetRow[]): FleetRow[] {
  const ranked = rows.map((row) => ({ row, rank: rankOf(row), name: row.autoscaling.facts.cluster.name }));

  return ranked.sort((a, b) => a.rank - b.rank || names.compare(a.name, b.name)).map(({ row }) => row);
}

export function totalsOf(clusters: Autoscaling[]): Totals {
  const pools = clusters.flatMap((autoscaling) => autoscaling.pools).filter(({ autoscaled }) => autoscaled);
  const counted = pools.flatMap(({ ready }) => ready ?? []);
  const room = pools.flatMap(({ group, wanted, max }) => (group && wanted !== null && max !== null ? Math.max(max - wanted, 0) : []));

  return {
    nodes:    counted.length ? sum(counted) : null,
    min:      sum(pools.map(({ min }) => min ?? 0)),
    max:      sum(pools.map(({ max }) => max ?? 0)),
    headroom: room.length ? sum(room) : null,
  };
}

export const canBeSwitched = ({ autoscaling }: FleetRow): boolean => mayOffer(autoscaling, 'pause') || mayOffer(autoscaling, 'resume');

export function matchesSearch({ autoscaling: { facts, pools } }: FleetRow, search: string): boolean {
  return [facts.cluster, ...pools].some(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
}
