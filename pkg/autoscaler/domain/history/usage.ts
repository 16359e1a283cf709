// A week of what each pod has used, from the kubelets' cAdvisor metrics.
import type { Usage } from '../kube/usage';
import type { Series } from './metrics';
import type { PromRequest } from './queries';

const POINTS_AN_HOUR = 4;
const CONTAINERS = '{container!="",container!="POD"}';

/** A container that has restarted has several series. */
const ofPods = (expression: string): string => `sum by (namespace, pod) (max by (namespace, pod, container) (${ expression }))`;

const CPU_OVER_A_WEEK = `${ ofPods(`rate(container_cpu_usage_seconds_total${ CONTAINERS }[15m])`) }[7d:15m]`;

const QUERIES = [
  `quantile_over_time(0.95, ${ CPU_OVER_A_WEEK })`,
  ofPods(`max_over_time(container_memory_working_set_bytes${ CONTAINERS }[7d])`),
  `count_over_time(${ CPU_OVER_A_WEEK })`,
];

/** One query at a time, since each is heavy. A pod that lacks a figure is left out. */
export async function readUsage(ask: (request: PromRequest) => Promise<{ result: Series[] }>, now: number): Promise<Usage> {
  const columns: Map<string, number>[] = [];

  for (const query of QUERIES) {
    const { result } = await ask({ path: 'query', parameters: { query, time: String(Math.floor(now / 1000)) } });

    columns.push(new Map(result.map(({ metric, value }) => [`${ metric.namespace }/${ metric.pod }`, Number(value?.[1])])));
  }

  return Object.fromEntries([...columns[0].keys()].flatMap((pod) => {
    const [cores, memory, points] = columns.map((column) => column.get(pod) ?? NaN);

    return Number.isFinite(cores + memory + points) ? [[pod, { cpu: cores * 1000, memory, hours: points / POINTS_AN_HOUR }]] : [];
  }));
}
