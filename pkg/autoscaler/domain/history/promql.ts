// The expressions that charts and alerts share. Each takes the `max` of an object's series first, since every replica of
// kube-state-metrics reports all objects. Pods are told apart by `uid`, the one label that scraping never renames.

import { PLACEHOLDER_NAMES } from '../kube/placeholders';

export const METRICS = {
  nodes:         'kube_node_info',
  allocatable:   'kube_node_status_allocatable',
  unschedulable: 'kube_pod_status_unschedulable',
  requests:      'kube_pod_container_resource_requests',
  initRequests:  'kube_pod_init_container_resource_requests',
  initInfo:      'kube_pod_init_container_info',
  reason:        'kube_pod_status_reason',
  errors:        'cluster_autoscaler_errors_total',
  loops:         'cluster_autoscaler_function_duration_seconds_count',
  phase:         'kube_pod_status_phase',
  podInfo:       'kube_pod_info',
  owner:         'kube_pod_owner',
  lastActivity:  'cluster_autoscaler_last_activity',
  isSafe:        'cluster_autoscaler_cluster_safe_to_autoscale',
  failures:      'cluster_autoscaler_failed_scale_ups_total',
  groupSize:     'cluster_autoscaler_node_group_target_count',
  groupMin:      'cluster_autoscaler_node_group_min_count',
  groupMax:      'cluster_autoscaler_node_group_max_count',
};

export const duration = (ms: number): string => (ms % 60_000 ? `${ Math.round(ms / 1000) }s` : `${ ms / 60_000 }m`);

/** A matcher's operator and value, for exactly these names. */
export const oneOf = (names: string[]): string =>
  `=~${ JSON.stringify(names.map((name) => name.replace(/[\\.+*?()|[\]{}^$]/g, '\\$&')).join('|')) }`;

const earlier = (ms: number): string => (ms ? ` offset ${ duration(ms) }` : '');

export const nodeCount = (ago = 0): string => `count(max by (node) (${ METRICS.nodes }${ earlier(ago) }))`;

/** No metric has a pod's priority, so the name of its class has to tell. */
export const placeholders = (ago = 0): string =>
  `${ METRICS.podInfo }{priority_class=~".*(${ PLACEHOLDER_NAMES.source }).*"}${ earlier(ago) }`;

/** The autoscaler does not act on a pod that has a scheduling gate. */
export function waitingPods(ago = 0): string {
  const gated = `${ METRICS.reason }{reason="SchedulingGated"}${ earlier(ago) } == 1`;
  const refused = `max by (uid) (${ METRICS.unschedulable }{uid!=""}${ earlier(ago) } == 1)`;

  return `(${ refused } unless on (uid) ${ gated } unless on (uid) ${ placeholders(ago) })`;
}

/** A sidecar is listed among the init containers. */
export function containerRequests(matchers: string): string {
  const each = (metric: string) => `max by (uid, container, exported_container, resource) (${ metric }{uid!="",${ matchers }})`;
  const keepsRunning = `${ METRICS.initInfo }{restart_policy="Always"}`;
  const sidecars = `${ each(METRICS.initRequests) } and on (uid, container, exported_container) ${ keepsRunning }`;

  return `(${ each(METRICS.requests) } or (${ sidecars }))`;
}

export const byGroup = (metric: string, matchers = ''): string => `max by (node_group) (${ metric }${ matchers && `{${ matchers }}` })`;
