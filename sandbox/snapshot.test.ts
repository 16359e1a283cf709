import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { shiftTimes } from './clock';
import { readSnapshot, recording } from './snapshot';
import { TYPES } from './world/names';
import { World } from './world/world';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'snapshots-'));
const MINIMAL = '{"recordedAt":"2026-01-01T00:00:00Z","configMap":null';

function read(content) {
  fs.writeFileSync(path.join(folder, 'x.json'), content);

  return readSnapshot(path.join(folder, 'x.json'));
}

afterAll(() => fs.rmSync(folder, { recursive: true }));

it.each([
  ['UTF-8', 'utf8'],
  ['UTF-16', 'utf16le'],
])('reads %s with a byte-order mark, and lists as kubectl prints them', (_name, encoding) => {
  expect(read(Buffer.from(`\uFEFF${ MINIMAL },"nodes":{"items":[{"metadata":{"name":"n"}}]}}`, encoding))).toMatchObject({
    nodes: [{ metadata: { name: 'n' } }],
    pods:  [],
  });
});

it.each([
  ['', 'not JSON'],
  ['[]', 'no "recordedAt"'],
  ['{"recordedAt":"01/02/2026"}', 'no "recordedAt"'],
  [`${ MINIMAL },"formatVersion":2}`, 'formatVersion is 2'],
  [`${ MINIMAL },"pods":3}`, '"pods" is not a list'],
  [`${ MINIMAL },"pods":[null]}`, 'pods[0] has no metadata.name'],
])('refuses %s', (content, reason) => expect(() => read(content)).toThrow(reason));

it('moves every kind of time, but not "never"', () => {
  const times = (time, unix) => [
    `${ time }Z`,
    `${ time.replace('T', ' ') }.5 +0000 UTC`,
    '0001-01-01 00:00:00',
    { key: 'ToBeDeletedByClusterAutoscaler', value: unix },
  ];

  expect(shiftTimes(times('2026-01-01T23:59:59', '100'), 2000)).toEqual(times('2026-01-02T00:00:01', '102'));
});

it('keeps two snapshots of one cluster apart', () => {
  const world = new World({ host: '2.15', role: 'admin', prime: true, feature: true });

  ['first', 'second'].forEach((name) => world.add(name, recording('02-fresh-and-idle', 'shop')));
  expect(world.ownedBy(TYPES.machineDeployment, 'first')).toHaveLength(3);
  expect(world.workload('second').configMap.data.status).toContain(
    `fleet-default/${ world.ownedBy(TYPES.machineDeployment, 'second')[0].metadata.name }`,
  );
});
