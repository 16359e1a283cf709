import { toCsv } from '../../domain/export/csv';
import { type FleetRow, totalsOf } from '../../domain/fleet/fleet';
import { headlineOf } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { attentionText } from './rowWords';

const COLUMNS = [
  'cluster', 'id', 'state', 'pools', 'readyNodes', 'min', 'max', 'finding', 'pausedBy', 'pausedAt', 'reason', 'waitingPods', 'waitingSince',
  'headroom',
];

function cellsOf(row: FleetRow): (string | number | null)[] {
  const { facts, pause, pools, waiting } = row.autoscaling;
  const { nodes, min, max, headroom } = totalsOf([row.autoscaling]);
  const note = pause.paused ? pause.note : null;
  const poolNames = pools.filter(({ autoscaled }) => autoscaled).map(({ name }) => name);

  return [
    facts.cluster.name, row.id, headlineOf(row), poolNames.join(' '), nodes, min, max, attentionText(row),
    note?.by ?? null, note?.at ?? null, note?.reason ?? null,
    waiting?.count ?? (facts.refused ? 0 : null), waiting && new Date(waiting.since).toISOString(), headroom,
  ];
}

/** A last row says so where clusters or details may be missing. */
export function fleetCsv(
  rows: FleetRow[],
  { isComplete, unchecked, unknown }: { isComplete: boolean; unchecked: number; unknown: number },
): string {
  const caveat = isComplete && !unknown ? [] : [[t('overview.partial', { missing: unchecked + unknown })]];

  return toCsv([COLUMNS.map((name) => t(`columns.${ name }`)), ...rows.map(cellsOf), ...caveat]);
}
