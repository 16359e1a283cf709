import { eventOn, minutesAgo, NOW } from '../../../../tests/support/madeUp';
import { hintsAtSlowDrain } from './removals';

const said = (kind, message, minutes) => eventOn(kind, 'a-0', 'ScaleDown', message, { lastTimestamp: minutesAgo(minutes) });
const marked = (minutes) => said('Node', 'marked the node as toBeDeleted/unschedulable', minutes);
const counting = (registered, ready) => [{ group: { health: { registered, ready, unready: 0, notStarted: 0 } } }];

it.each([
  ['a removal that began long ago', [marked(20)], counting(2, 2), true],
  ['one that has just begun', [marked(2)], counting(2, 2), false],
  ['one that has ended', [marked(20), said('ConfigMap', 'Scale-down: node a-0 removed with drain', 19)], counting(1, 1), false],
  ['a node that the report counts as being deleted', [], counting(2, 1), true],
])('tells whether %s hints at a slow drain', (_case, events, pools, expected) => {
  expect(hintsAtSlowDrain(pools, { recordedAt: NOW, events })).toBe(expected);
});
