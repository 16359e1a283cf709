import { shiftTimes } from './clock';
import { recording, toReplay } from './snapshot';
import { TYPES } from './world/names';
import { World } from './world/world';

it('refuses in a replay what was not read, for the reason that it was not', () => {
  const problem = { kind: 'forbidden', detail: 'list events' };
  const { unread, events } = toReplay({ configMap: null, nodes: [], onlyWaitingPods: true, reads: { events: { problem } } });

  expect([events, unread.events, unread.nodes, unread.runningPods.kind]).toEqual([[], problem, undefined, 'absent']);
});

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
