import { SECOND } from '../kube/duration';
import type { Strings } from '../kube/objects';
import type { LivePool } from '../model/livePool';
import { byGroup, containerRequests, duration, METRICS, nodeCount, oneOf, placeholders, waitingPods } from './promql';
import type { Period } from './ranges';

/** More lines could not be told apart. */
const MOST_POOL_LINES = 8;

/** The cheapest first. */
export const QUERY_NAMES = ['nodes', 'nodesNow', 'pools', 'allocatable', 'waiting', 'whileWaiting', 'cpu', 'memory'] as const;

export type QueryName = (typeof QUERY_NAMES)[number];

/** A request below `/api/v1`. */
export interface PromRequest {
  path: 'query' | 'query_range' | 'status/runtimeinfo';
  parameters?: Strings;
}

export const RUNTIME_INFO: PromRequest = { path: 'status/runtimeinfo' };

const BOTH = 'resource=~"cpu|memory"';

const seconds = (ms: number): string => String(ms / SECOND);

/** The two phases are read one after the other, which halves what Prometheus has to hold at once. */
function requested(resource: string): string {
  const finished = ['Succeeded', 'Failed'].map((phase) => `${ METRICS.phase }{phase="${ phase }"} == 1`);
  const placed = containerRequests(`node!="",resource="${ resource }"`);

  return `sum(${ placed } unless on (uid) (${ [...finished, placeholders()].join(' or on (uid) ') }))`;
}

/** The autoscaler's names for the pools that may grow largest, in an order that does not change with them. */
export function groupsToChart(pools: LivePool[]): string[] {
  const largestFirst = pools.filter(({ autoscaled }) => autoscaled).sort((a, b) => (b.max ?? 0) - (a.max ?? 0));

  return largestFirst.flatMap(({ groupName }) => groupName ?? []).slice(0, MOST_POOL_LINES).sort();
}

export function queriesFor({ length, step, resolution, end, now }: Period, groups: string[]): Record<QueryName, PromRequest> {
  // A second short, since Prometheus 2 includes both ends of a range.
  const subquery = (expression: string, over: number) => `(${ expression })[${ duration(over - SECOND) }:${ duration(resolution) }]`;
  const peak = (expression: string) => `max_over_time(${ subquery(expression, step) })`;
  const overTime = (query: string): PromRequest =>
    ({ path: 'query_range', parameters: { query, start: seconds(end - length + step), end: seconds(end), step: seconds(step) } });

  const poolSizes = byGroup(METRICS.groupSize, `node_group${ oneOf(groups) }`);
  const waitingRequests = `sum by (resource) (${ containerRequests(`node="",${ BOTH }`) } and on (uid) ${ waitingPods() })`;
  const sizesWhileWaiting = `count_values by (node_group) ("size", ${ poolSizes } or ${ nodeCount() }) and on () count(${ waitingPods() })`;

  return {
    nodes:        overTime(peak(nodeCount())),
    nodesNow:     { path: 'query', parameters: { query: nodeCount(), time: seconds(now) } },
    waiting:      overTime(`${ peak(`count(${ waitingPods() })`) } or quantile_over_time(0.5, ${ subquery(waitingRequests, step) })`),
    allocatable:  overTime(`sum by (resource) (max by (node, resource) (${ METRICS.allocatable }{${ BOTH }}))`),
    cpu:          overTime(requested('cpu')),
    memory:       overTime(requested('memory')),
    pools:        overTime(peak(poolSizes)),
    whileWaiting: { path: 'query', parameters: { query: `count_over_time(${ subquery(sizesWhileWaiting, length) })`, time: seconds(end) } },
  };
}

/** Which of the sources that alerts rest on are being scraped now. */
export const COLLECTED_QUERY: PromRequest = {
  path:       'query',
  parameters: { query: `count by (__name__) ({__name__${ oneOf([METRICS.nodes, METRICS.lastActivity, METRICS.groupSize]) }})` },
};
