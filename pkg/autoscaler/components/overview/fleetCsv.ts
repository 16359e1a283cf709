import { toCsv } from '../../domain/export/csv';
import { type FleetRow, totalsOf } from '../../domain/fleet/fleet';
import { stateLabel } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';

const COLUMNS = ['cluster', 'id', 'state', 'pools', 'readyNodes', 'min', 'max', 'finding', 'pausedBy', 'pausedAt', 'reason'];

export function fleetCsv(rows: FleetRow[]): string {
  return toCsv([COLUMNS.map((name) => t(`columns.${ name }`)), ...rows.map(({ id, autoscaling, finding }) => {
    const { nodes, min, max } = totalsOf([autoscaling]);
    const note = autoscaling.pause.paused ? autoscaling.pause.note : null;
    const pools = autoscaling.pools.filter(({ autoscaled }) => autoscaled).map(({ name }) => name).join(' ');

    return [
      autoscaling.facts.cluster.name, id, stateLabel(autoscaling), pools, nodes, min, max,
      finding && t(`finding.${ finding.code }.title`, finding.values), note?.by ?? null, note?.at ?? null, note?.reason ?? null,
    ];
  })]);
}
