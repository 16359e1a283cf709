// Alerts for the user to copy. Nothing here is ever applied by us.
import { dump } from 'js-yaml';
import { present } from '../collections';
import { MINUTE, parseDuration } from '../kube/duration';
import type { Strings } from '../kube/objects';
import { effectiveTuning } from '../model/tuning';
import type { Autoscaling } from '../state/describe';
import type { Series } from './metrics';
import { byGroup, duration, METRICS, nodeCount, oneOf, waitingPods } from './promql';
import type { Server } from './servers';

export const ALERT_NAMES = [
  'PodsWaiting',
  'ClusterAtMaximum',
  'PoolAtMaximum',
  'ScaleUpFailed',
  'Silent',
  'Unhealthy',
  'Flapping',
] as const;

/** A metric that shows that each source is scraped. */
export const SOURCES = { 'kube-state': METRICS.nodes, autoscaler: METRICS.lastActivity, 'per-pool': METRICS.groupSize };

export type MetricSource = keyof typeof SOURCES;

export interface Alert {
  name: (typeof ALERT_NAMES)[number];
  expr: string;
  for?: string;
  severity: 'warning' | 'critical';
  needs: MetricSource;
  /** The view of the tab that explains it. */
  view: 'pending' | 'events' | 'nodes' | 'history' | 'setup';
  /** For its summary. */
  values?: Record<string, number>;
}

/** An alert's summary, and the link to its view. */
export type Wording = (alert: Alert) => { summary: string; url: string };

const NAME = 'cluster-autoscaler';
const METRICS_PORT = 8085;
const DEFAULT_PATIENCE = 15 * MINUTE;

/** No node is added for a DaemonSet's pod. */
const BUT_DAEMONS = `unless on (uid) ${ METRICS.owner }{owner_kind="DaemonSet"}`;
const PODS_WAIT = `count(${ waitingPods() } ${ BUT_DAEMONS }) > 0`;
const HEARTBEAT = `${ METRICS.lastActivity }{activity="main"}`;

/** The heartbeat goes on while every loop fails. */
const LOOPS_FAIL = `sum(increase(${ METRICS.errors }[5m])) >= 0.9 * (sum(increase(${ METRICS.loops }{function="main"}[5m])) > 0)`;

/** Rancher's own autoscaler has fixed flags, and so never has metrics for each pool. */
export const takesFlags = ({ kind }: Autoscaling): boolean => kind !== 'rancher-managed';

/** The counter exists only from the first failure on, which `increase` alone would miss. */
const SCALE_UP_FAILED = [
  `sum(increase(${ METRICS.failures }[15m])) > 0`,
  `(sum(${ METRICS.failures } unless ${ METRICS.failures } offset 15m) > 0 and on () ${ HEARTBEAT } offset 15m)`,
].join(' or ');

/** Pods wait too long once a node for them should have come. */
function patienceOf({ pools, behaviour }: Autoscaling): number {
  const times = [undefined, ...pools].map((pool) => parseDuration(effectiveTuning('provisionTime', pool, behaviour)));

  return Math.max(...times.map((time) => time || DEFAULT_PATIENCE));
}

export function alertsFor(autoscaling: Autoscaling): Alert[] {
  const patience = patienceOf(autoscaling);
  // The series of a pool outlive it, until the autoscaler restarts.
  const existing = `node_group${ oneOf(autoscaling.pools.flatMap(({ groupName }) => groupName ?? [])) }`;
  const [size, min, max] = [METRICS.groupSize, METRICS.groupMin, METRICS.groupMax].map((metric) => byGroup(metric, existing));
  const alerts: (Alert | false)[] = [
    {
      name:     'PodsWaiting',
      expr:     `count(${ waitingPods() } and ${ waitingPods(patience) } ${ BUT_DAEMONS }) > 0`,
      severity: 'warning',
      needs:    'kube-state',
      view:     'pending',
      values:   { minutes: Math.round(patience / MINUTE) },
    },
    {
      name:     'ClusterAtMaximum',
      expr:     `${ nodeCount() } <= ${ nodeCount(patience) } and ${ PODS_WAIT }`,
      for:      duration(patience),
      severity: 'warning',
      needs:    'kube-state',
      view:     'pending',
    },
    takesFlags(autoscaling) && {
      name:     'PoolAtMaximum',
      expr:     `${ size } >= (${ max } > ${ min }) and on () ${ PODS_WAIT }`,
      for:      '10m',
      severity: 'warning',
      needs:    'per-pool',
      view:     'pending',
    },
    { name: 'ScaleUpFailed', expr: SCALE_UP_FAILED, severity: 'warning', needs: 'autoscaler', view: 'events' },
    {
      name:     'Silent',
      expr:     `time() - max(${ HEARTBEAT }) > 300 or absent(${ HEARTBEAT }) or ${ LOOPS_FAIL }`,
      for:      '10m',
      severity: 'critical',
      needs:    'autoscaler',
      view:     'setup',
    },
    // A replica that is not the leader reports 0, and so does one whose loops have all failed.
    {
      name:     'Unhealthy',
      expr:     `max(${ METRICS.isSafe }) == 0 unless on () (${ LOOPS_FAIL })`,
      for:      '10m',
      severity: 'critical',
      needs:    'autoscaler',
      view:     'nodes',
    },
    {
      name:     'Flapping',
      expr:     `changes((sgn(${ nodeCount() } - ${ nodeCount(MINUTE) }) != 0)[1h:${ duration(MINUTE) }]) >= 4`,
      severity: 'warning',
      needs:    'kube-state',
      view:     'history',
    },
  ];

  return alerts.filter(present);
}

export const collectedIn = (series: Series[]): MetricSource[] =>
  (Object.keys(SOURCES) as MetricSource[]).filter((source) => series.some(({ metric }) => metric.__name__ === SOURCES[source]));

/** Prometheus reads labels and annotations as Go templates. */
const asText = (text: string): string => text.replaceAll('{{', '{{ "{{" }}');

function groupsOf(alerts: Alert[], wordingOf: Wording): object[] {
  const rules = alerts.map((alert) => {
    const { summary, url } = wordingOf(alert);

    return {
      alert:       `ClusterAutoscaler${ alert.name }`,
      expr:        alert.expr,
      for:         alert.for,
      labels:      { severity: alert.severity },
      annotations: { summary: asText(summary), runbook_url: asText(url) },
    };
  });

  return [{ name: NAME, rules }];
}

const toYaml = (document: object): string => dump(document, { lineWidth: -1 });

function manifest(kind: string, namespace: string, server: Server | undefined, spec: object): string {
  const labels: Strings | undefined = server?.release ? { release: server.release } : undefined;

  return toYaml({ apiVersion: 'monitoring.coreos.com/v1', kind, metadata: { name: NAME, namespace, labels }, spec });
}

/** For a Prometheus without the operator, such as the community chart's. */
export const rulesFile = (alerts: Alert[], wordingOf: Wording): string => toYaml({ groups: groupsOf(alerts, wordingOf) });

export const prometheusRule = (alerts: Alert[], wordingOf: Wording, server?: Server): string =>
  manifest('PrometheusRule', server?.namespace ?? 'kube-system', server, { groups: groupsOf(alerts, wordingOf) });

/** Null where the autoscaler's pod is not known to run in this cluster. The chart gives its port no name. */
export function podMonitor({ installation, facts }: Autoscaling, server?: Server): string | null {
  if (installation?.target.clusterId !== facts.cluster.managementId || !Object.keys(installation.selector).length) {
    return null;
  }
  const spec = { selector: { matchLabels: installation.selector }, podMetricsEndpoints: [{ targetPort: METRICS_PORT, path: '/metrics' }] };

  return manifest('PodMonitor', installation.target.namespace, server, spec);
}
