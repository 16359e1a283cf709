import fs from 'node:fs';
import { dump } from 'js-yaml';
import { codes } from '../../../../tests/support/builders';
import { explainSnapshot } from '../diagnosis/explainSnapshot';
import { readSnapshot } from './readSnapshot';

const fixture = (name) => fs.readFileSync(require.resolve(`../../../../${ name }.json`), 'utf8');
const AT_MAX = fixture('sandbox/recordings/04-at-max-with-pending-pods');
const MINIMAL = '{"recordedAt":"2026-01-01T00:00:00Z"';

function changed(edit) {
  const snapshot = JSON.parse(AT_MAX);

  edit(snapshot);

  return JSON.stringify(snapshot);
}

const asEventsApi = ({ involvedObject, message, source, count, firstTimestamp, lastTimestamp, reportingComponent, ...event }) => ({
  ...event,
  regarding:                involvedObject,
  note:                     message,
  reportingController:      reportingComponent,
  deprecatedSource:         source,
  deprecatedCount:          count,
  deprecatedFirstTimestamp: firstTimestamp,
  deprecatedLastTimestamp:  lastTimestamp,
});
const explained = (text) => JSON.stringify(explainSnapshot(readSnapshot(text)), (key, value) => (key === 'document' ? undefined : value));

it.each([
  ['YAML', dump(JSON.parse(AT_MAX))],
  ['a byte-order mark and CRLF', `\uFEFF${ AT_MAX.replaceAll('\n', '\r\n') }`],
  ['a List around the ConfigMap', changed((file) => (file.configMap = { kind: 'List', items: [file.configMap] }))],
  ['a List around the nodes', changed((file) => (file.nodes = { kind: 'List', items: file.nodes }))],
  ['events.k8s.io events', changed((file) => (file.events = file.events.map(asEventsApi)))],
  ['quoted numbers', changed((file) => file.machineDeployments.forEach(({ spec }) => (spec.replicas = String(spec.replicas))))],
  ['unquoted quantities', changed((file) => file.nodes.forEach(({ status }) => (status.allocatable.cpu = 4)))],
  ['nulls', changed((file) => file.pods.forEach((pod) => Object.assign(pod.spec, { affinity: null, initContainers: null })))],
])('explains a file with %s as the clean one', (_case, text) => expect(explained(text)).toBe(explained(AT_MAX)));

it.each([
  ['', 'empty', 'it is empty'],
  ['{"a":', 'malformed', 'not JSON or YAML'],
  ['a: 1\n---\nb: 2', 'malformed', 'single document'],
  ['recordedAt: &a [*a]', 'malformed', 'runaway'],
  ['[]', 'invalid', 'no "recordedAt"'],
  ['{"recordedAt":"01/02/2026"}', 'invalid', 'no "recordedAt"'],
  [`${ MINIMAL },"formatVersion":3}`, 'newer-format', 'formatVersion is 3'],
  [`${ MINIMAL },"pods":3}`, 'invalid', '"pods" is not a list'],
  [`${ MINIMAL },"pods":[{}]}`, 'invalid', 'pods[0] has no metadata.name'],
  [
    `${ MINIMAL },"machinePools":[{"spec":{"replicas":"1,000"}}]}`,
    'invalid',
    'machinePools[0].spec.replicas is "1,000", not a whole number',
  ],
  [`${ MINIMAL },"configMap":{"items":[{},{}]}}`, 'ambiguous', 'a list of 2 objects'],
  ['a'.repeat(33 * 2 ** 20), 'too-large', 'over 32 MiB'],
])('refuses case %#', (text, code, cause) => {
  expect(() => readSnapshot(text))
    .toThrow(expect.objectContaining({ name: 'SnapshotError', code, message: expect.stringContaining(cause) }));
});

it('opens a file of format 2 whole, as 136d362 wrote it', () => {
  const text = fixture('tests/fixtures/snapshot-format-2');
  const { state, findings, nodes } = explainSnapshot(readSnapshot(text));

  expect(readSnapshot(text)).toEqual(JSON.parse(text, (_key, value) => value ?? undefined));
  expect([state, codes(findings), nodes.length]).toEqual(['backoff', ['backoff', 'at-max', 'never-fits'], 6]);
});

describe('a file of format 1', () => {
  const text = fixture('tests/fixtures/snapshot-format-1');

  it('opens whole', () => {
    const { unread, ...stored } = JSON.parse(text, (key, value) => (value === null ? undefined : value));
    const { state, findings, nodes } = explainSnapshot(readSnapshot(text));

    expect(readSnapshot(text)).toEqual(stored);
    expect([state, codes(findings), nodes.length]).toEqual(['at-max', ['stale-copy', 'flapping'], 9]);
  });

  it('lacks the lists that it names as unread', () => {
    const snapshot = readSnapshot(JSON.stringify({ ...JSON.parse(text), unread: ['podDisruptionBudgets', 'runningPods', 'deployments'] }));

    expect([snapshot.podDisruptionBudgets, snapshot.autoscalers, snapshot.onlyWaitingPods]).toEqual([undefined, undefined, true]);
  });
});

it('leaves free-form fields as they are, whatever their names', () => {
  const chartValues = { ingress: { controller: { replicas: 'many' }, ports: { web: 80 } } };
  const file = {
    recordedAt:     '2026-01-31T12:00:00Z',
    cluster:        { metadata: { name: 'shop' }, spec: { rkeConfig: { chartValues } } },
    storageClasses: [{ metadata: { name: 'disk' }, parameters: { labels: 'team=shop' } }],
  };

  expect(readSnapshot(JSON.stringify(file))).toMatchObject(file);
});
