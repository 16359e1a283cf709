// Many clusters at once, for the overview.
import { sum } from '../collections';
import { diagnose } from '../diagnosis/diagnose';
import { type Finding, SEVERITIES } from '../diagnosis/findings/finding';
import { mayOffer } from '../scaling/pausing';
import { isOnItsWay } from '../state/assess';
import type { Autoscaling } from '../state/describe';
import { STATES } from '../state/states';

export interface FleetRow {
  id: string;
  autoscaling: Autoscaling;
  /** The worst finding that the report and the bounds alone give. */
  finding: Finding | null;
}

export interface Totals {
  /** Ready nodes of the pools that report them; null if none does. */
  nodes: number | null;
  min: number;
  max: number;
}

export function toFleetRow(autoscaling: Autoscaling): FleetRow {
  const { cluster, status } = autoscaling.facts;
  const [finding = null] = diagnose(autoscaling, { recordedAt: new Date(status.readAt ?? 0).toISOString() }).findings;

  return { id: cluster.id, autoscaling, finding };
}

export const isAutoscaled = ({ autoscaling }: FleetRow): boolean => autoscaling.configured || !!autoscaling.facts.status.value;

export const isUnchecked = ({ autoscaling: { facts, problem } }: FleetRow): boolean => facts.status.value === undefined && !problem;

const names = new Intl.Collator(undefined, { numeric: true });

function rank({ autoscaling, finding }: FleetRow): number {
  const state = isOnItsWay(autoscaling) ? 'starting' : autoscaling.state;
  const severity = finding ? SEVERITIES.indexOf(finding.severity) : SEVERITIES.length;

  return STATES.indexOf(state) * (SEVERITIES.length + 1) + severity;
}

export const worstFirst = (a: FleetRow, b: FleetRow): number =>
  rank(a) - rank(b) || names.compare(a.autoscaling.facts.cluster.name, b.autoscaling.facts.cluster.name);

export function totalsOf(clusters: Autoscaling[]): Totals {
  const pools = clusters.flatMap((autoscaling) => autoscaling.pools).filter(({ autoscaled }) => autoscaled);
  const counted = pools.flatMap(({ ready }) => ready ?? []);

  return {
    nodes: counted.length ? sum(counted) : null,
    min:   sum(pools.map(({ min }) => min ?? 0)),
    max:   sum(pools.map(({ max }) => max ?? 0)),
  };
}

export const canBeSwitched = ({ autoscaling }: FleetRow): boolean => mayOffer(autoscaling, 'pause') || mayOffer(autoscaling, 'resume');

export function matchesSearch({ autoscaling: { facts, pools } }: FleetRow, search: string): boolean {
  return [facts.cluster, ...pools].some(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
}
