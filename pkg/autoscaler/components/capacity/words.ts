import type { Requests } from '../../domain/capacity/question';
import type { PoolOutcome } from '../../domain/forecast/project';
import type { Resources } from '../../domain/kube/pods';
import { GIBIBYTE } from '../../domain/kube/quantity';
import { t } from '../../rancher/dashboard/i18n';

const tenths = (amount: number): number => Math.round(amount * 10) / 10;

/** In cores, GiB or pieces. */
export const inUnits = (resource: string, amount: number): number => tenths(amount / ({ cpu: 1000, memory: GIBIBYTE }[resource] ?? 1));

export const kindOfResource = (resource: string): string => (['cpu', 'memory', 'pods'].includes(resource) ? resource : 'gpu');

export const sizeText = (nodes: number, { cpu = 0, memory = 0 }: Resources): string =>
  t('savings.size', { nodes, cores: inUnits('cpu', cpu), memory: inUnits('memory', memory) });

export const requestsText = ({ cpu, memory }: Requests): string => t('whatIf.typed', { cpu: cpu || '0', memory: memory || '0' });

export function resizeText({ pool: { name, wanted }, to, isContested }: PoolOutcome): string {
  if (to === null || wanted === null) {
    return t('forecast.unknownSize', { pool: name });
  }

  return t('forecast.resize', { pool: name, from: wanted, to, grows: String(to > wanted), likely: String(isContested) });
}
