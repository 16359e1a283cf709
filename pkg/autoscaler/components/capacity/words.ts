import type { Requests } from '../../domain/capacity/question';
import type { Stuck } from '../../domain/capacity/tally';
import { countOf, present } from '../../domain/collections';
import type { Offer, PoolOutcome } from '../../domain/forecast';
import { addTo, type Resources } from '../../domain/kube/pods';
import { GIBIBYTE } from '../../domain/kube/quantity';
import { t } from '../../rancher/dashboard/i18n';

const tenths = (amount: number): number => Math.round(amount * 10) / 10;

/** In cores, GiB or pieces. */
export const inUnits = (resource: string, amount: number): number => tenths(amount / ({ cpu: 1000, memory: GIBIBYTE }[resource] ?? 1));

export const kindOfResource = (resource: string): string => (['cpu', 'memory', 'pods'].includes(resource) ? resource : 'gpu');

export const sizeText = (nodes: number, { cpu = 0, memory = 0 }: Resources): string =>
  t('savings.size', { nodes, cores: inUnits('cpu', cpu), memory: inUnits('memory', memory) });

export const requestsText = ({ cpu, memory }: Requests): string => t('whatIf.typed', { cpu: cpu || '0', memory: memory || '0' });

export function resizeText({ pool: { name, wanted }, to, range }: PoolOutcome): string {
  if (to === null || wanted === null || !range) {
    return t('forecast.unknownSize', { pool: name });
  }

  const [least, most] = range;
  const values = { pool: name, from: wanted, to, least, most, grows: String(to > wanted) };

  return least === most ? t('forecast.resize', values) : t('forecast.range', values);
}

const amounts = ({ cpu = 0, memory = 0 }: Resources) => ({ cores: inUnits('cpu', cpu), memory: inUnits('memory', memory) });

/** The figures by which an offer can be checked. */
export const roomText = ({ pool, room }: Offer): string => t('offer.room', { pool: pool.name, ...amounts(room) });

export function demandText(stuck: Stuck[]): string {
  const total = stuck.reduce((all, { requests, count }) => addTo(all, requests, count), {});

  return t('offer.demand', { count: countOf(stuck), ...amounts(total) });
}

export function growthText({ pool: { wanted, max }, to, range }: PoolOutcome): string {
  const [least, most] = range ?? [];

  return [
    t('editor.then', { from: wanted ?? '?', to: to ?? '?' }),
    to === max && t('whatIf.itsMaximum'),
    least !== most && t('whatIf.byChance', { least: least ?? 0, most: most ?? 0 }),
  ].filter(present).join(', ');
}
