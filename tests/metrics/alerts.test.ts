import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { dump, load } from 'js-yaml';
import { ALERT_NAMES, alertsFor, prometheusRule, rulesFile } from '../../pkg/autoscaler/domain/history/alerts';
import { describeSnapshot } from '../../pkg/autoscaler/domain/state/describe';
import { describeOf, scenario } from '../support/builders';
import { madeUp } from '../support/madeUp';
import { ensurePrometheusTool } from '../../scripts/lib/prometheus';

const SUMMARY = 'A "cluster" named {{ query "up" }}: {{{ and }}\n- alert: x';
const alerts = alertsFor(describeSnapshot(madeUp({ a: { min: 1, max: 3 } })));
const wording = ({ view }) => ({ summary: SUMMARY, url: `https://rancher.example.com/?view=${ view }` });
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'alerts-'));

async function promtool(command, files) {
  Object.entries({
    'rules.yaml': rulesFile(alerts, wording),
    ...files,
  }).forEach(([name, text]) => fs.writeFileSync(path.join(folder, name), text));
  const { status, stdout, stderr } = spawnSync(
    await ensurePrometheusTool('promtool'),
    command.split(' '),
    { cwd: folder, encoding: 'utf8' },
  );

  return status === 0 ? 'passed' : stdout + stderr;
}

afterAll(() => fs.rmSync(folder, { recursive: true }));

// One value a minute, judged at minute 60. `_` is no scrape, and `stale` the end of a series.
const always = (value) => `${ value }x60`;
const lately = (minutes, value = 1, before = '_') => `${ `${ before } `.repeat(60 - minutes) }${ value }x${ minutes }`;
const node = (name, values) => ({ [`kube_node_info{node="${ name }"}`]: values });
const nodes = (count) => Object.assign({}, ...Array.from({ length: count }, (_, index) => node(index, always(1))));
const pod = (uid, values) => ({ [`kube_pod_status_unschedulable{uid="${ uid }"}`]: values });
const failures = (values) => ({ 'cluster_autoscaler_failed_scale_ups_total{reason="timeout"}': values });
const spells = (...minutes) =>
  minutes.map((length, index) => (index % 2 ? `1x${ length - 1 }` : `stale ${ '_ '.repeat(length - 1) }`)).join(' ');
const pool = (size, min, max, group = 'MachineDeployment/default/a') => Object.fromEntries(Object.entries({ target: size, min, max })
  .map(([name, value]) => [`cluster_autoscaler_node_group_${ name }_count{node_group="${ group }"}`, always(value)]));

const HEARTBEAT = 'cluster_autoscaler_last_activity{activity="main"}';
const SAFE = 'cluster_autoscaler_cluster_safe_to_autoscale{}';
const HEALTHY = { ...nodes(1), [HEARTBEAT]: '0+60x60', [SAFE]: always(1) };

const GROWN = node('new', lately(8));
const LOOPS = { 'cluster_autoscaler_function_duration_seconds_count{function="main"}': '0+6x60' };
const errors = (values) => ({ 'cluster_autoscaler_errors_total{type="apiCallError"}': values });

const CASES = [
  ['all is well', {}, []],
  ['a pod has waited for 16 minutes', { ...pod('a', lately(16)), ...GROWN }, ['PodsWaiting']],
  ['a pod has waited for 14 minutes', pod('a', lately(14)), []],
  [
    'only a DaemonSet’s pod waits',
    { ...nodes(3), ...pod('a', always(1)), 'kube_pod_owner{uid="a",owner_kind="DaemonSet"}': always(1) },
    [],
  ],
  ['pods wait in turn, none for long', { ...pod('a', spells(40, 10, 11)), ...pod('b', lately(11)), ...GROWN }, []],
  ['pods wait in turn, and no node comes', { ...pod('a', spells(40, 12, 9)), ...pod('b', lately(11)) }, ['ClusterAtMaximum']],
  ['only a gated pod waits', { ...pod('a', always(1)), 'kube_pod_status_reason{uid="a",reason="SchedulingGated"}': always(1) }, []],
  ['a pool that was deleted was at its maximum', { ...pool(3, 1, 3, 'gone'), ...pod('a', lately(11)) }, []],
  ['every loop fails', { ...LOOPS, ...errors('0+6x60'), [SAFE]: always(0) }, ['Silent']],
  ['a loop fails now and then', { ...LOOPS, ...errors('0+1x60') }, []],
  ['nothing waits at the maximum', { ...nodes(3), ...pool(3, 1, 3) }, []],
  ['pods wait while a pool is at its maximum', { ...pool(3, 1, 3), ...pod('a', lately(11)) }, ['PoolAtMaximum']],
  ['they have only begun to', { ...nodes(3), ...pool(3, 1, 3), ...pod('a', lately(5)) }, []],
  ['the pool has room', { ...pool(2, 1, 3), ...pod('a', lately(11)) }, []],
  ['the pool is fixed', { ...pool(3, 3, 3), ...pod('a', lately(11)) }, []],
  ['the first scale-up fails', failures(lately(3)), ['ScaleUpFailed']],
  ['another one fails', failures(lately(3, 2, 1)), ['ScaleUpFailed']],
  ['one failed long ago', failures(lately(30)), []],
  ['an old failure is scraped for the first time', { ...failures(lately(3)), [HEARTBEAT]: `${ '_ '.repeat(57) }3420+60x3` }, []],
  ['the autoscaler hangs', { [HEARTBEAT]: '0+60x40 2400x19' }, ['Silent']],
  ['the autoscaler is gone', { [HEARTBEAT]: '0+60x45 stale' }, ['Silent']],
  ['the autoscaler restarts', { [HEARTBEAT]: '0+60x56 stale' }, []],
  ['the cluster is unhealthy', { [SAFE]: lately(11, 0, 1) }, ['Unhealthy']],
  [
    'a standby replica reports 0',
    { [SAFE.replace('{', '{pod="standby"')]: always(0), [HEARTBEAT.replace('{', '{pod="standby",')]: always(0) },
    [],
  ],
  ['a node comes, goes, comes, goes and comes', node('x', spells(10, 10, 10, 10, 10, 11)), ['Flapping']],
  ['a node comes, goes and comes', node('x', spells(10, 10, 10, 31)), []],
  ['the cluster grows five times', Object.assign({}, ...[10, 20, 30, 40, 50].map((minutes) => node(`n${ minutes }`, lately(minutes)))), []],
];

/** Every series twice, as from two replicas. */
const inputOf = (series) => Object.entries({ ...HEALTHY, ...series })
  .flatMap(([name, values]) =>
    ['a', 'b'].map((instance) => ({ series: name.replace('{', `{instance="${ instance }",`), values: values.trim() })));

const testFile = (series, checks) => dump({
  rule_files:          ['rules.yaml'],
  evaluation_interval: '1m',
  tests:               [{ interval: '1m', input_series: inputOf(series), ...checks }],
});

it('passes the check of promtool, as a file and as a PrometheusRule', async() => {
  expect(await promtool('check rules rules.yaml')).toBe('passed');
  expect(load(prometheusRule(alerts, wording)).spec).toEqual(load(rulesFile(alerts, wording)));
});

it('has a case for each alert', () => expect(new Set(CASES.flatMap(([,, firing]) => firing))).toEqual(new Set(ALERT_NAMES)));

it.each(CASES)('when %s', async(_title, series, firing) => {
  const test = testFile(series, {
    promql_expr_test: [{
      expr:        'count by (alertname) (ALERTS{alertstate="firing"})',
      eval_time:   '60m',
      exp_samples: firing.map((name) => ({ labels: `{alertname="ClusterAutoscaler${ name }"}`, value: 1 })),
    }],
  });

  expect(await promtool('test rules test.yaml', { 'test.yaml': test })).toBe('passed');
});

it('keeps text from the cluster as text, and links to the view', async() => {
  const test = testFile(pod('a', always(1)), {
    alert_rule_test: [{
      alertname:  'ClusterAutoscalerPodsWaiting',
      eval_time:  '60m',
      exp_alerts: [{
        exp_labels:      { severity: 'warning' },
        exp_annotations: { summary: SUMMARY, runbook_url: 'https://rancher.example.com/?view=pending' },
      }],
    }],
  });

  expect(await promtool('test rules test.yaml', { 'test.yaml': test })).toBe('passed');
});

it('has no alert for Rancher’s own autoscaler that needs a flag', () => {
  expect(alertsFor(describeOf(scenario('steady'))).filter(({ needs }) => needs === 'per-pool')).toEqual([]);
});
