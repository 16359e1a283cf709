// A Prometheus behind the service proxy. It replays what a real one answered, moved to the present, and evaluates nothing.
import fs from 'node:fs';
import path from 'node:path';
import type { Strings } from '../types';
import type { Reply } from './http';

type Sample = [seconds: number, value: string];

export interface Exchange {
  /** Below `/api/v1`. */
  path: string;
  parameters: Strings;
  body: { data: { result?: { metric: Strings; values?: Sample[]; value?: Sample }[] } };
}

export const RECORDING = path.join(__dirname, '../recordings/prometheus.json');
export const USAGE_RECORDING = path.join(__dirname, '../recordings/prometheus-usage.json');

/** As if recorded on a cluster of this name. */
export const recordedExchanges = (cluster: string): Exchange[] =>
  [RECORDING, USAGE_RECORDING].flatMap((file) => JSON.parse(fs.readFileSync(file, 'utf8').replaceAll('shop', cluster)));

const endOf = ({ end, time }: Strings): number => Number(end ?? time ?? 0);

export function replay(exchanges: Exchange[], below: string, asked: Strings): Reply {
  const isSame = ({ path: recorded, parameters: { query, step } }: Exchange) =>
    below === `api/v1/${ recorded }` && query === asked.query && step === asked.step;
  const exchange = exchanges.find(isSame);

  if (!exchange) {
    return { status: 422, body: { status: 'error', errorType: 'execution', error: 'The sandbox has no recorded reply to this query.' } };
  }
  const { body, parameters } = exchange;
  const moved = ([seconds, value]: Sample): Sample => [seconds + endOf(asked) - endOf(parameters), value];
  const result = body.data.result?.map(({ metric, values, value }) => ({
    metric,
    values: values?.map(moved),
    value:  value && moved(value),
  }));

  return { body: { ...body, data: { ...body.data, result } } };
}
