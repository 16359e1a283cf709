import { scenario } from '../../../../tests/support/builders';
import { MINUTE } from '../kube/duration';
import { describeSnapshot } from '../state/describe';
import { arrivalsIn, sizesIn } from './recent';

const period = { length: 6 * MINUTE, step: MINUTE, end: 6 * MINUTE };
const history = { steps: [{ at: 3 * MINUTE, size: 2 }, { at: 5 * MINUTE, size: 4 }], failures: [] };
const removal = { reason: 'ScaleDownEmpty', node: 'a-0', lastAt: 2 * MINUTE };

it.each([
  ['nothing was removed before', [], [2, 2, 2, 2, 4, 4]],
  ['a node was removed before', [removal], [null, 2, 2, 2, 4, 4]],
  ['the events were not read', null, [null, null, 2, 2, 4, 4]],
])('knows how far back a size holds where %s', (_case, events, sizes) => expect(sizesIn(period, history, events)).toEqual(sizes));

it('has no size for a pool that was never seen', () => expect(new Set(sizesIn(period, { steps: [] }, []))).toEqual(new Set([null])));

it('times the newest machines from their creation to their node’s', () => {
  const snapshot = scenario('production');
  const arrivals = arrivalsIn(snapshot, describeSnapshot(snapshot).pools);

  expect([arrivals.length, arrivals[0].pool, arrivals[0].took]).toEqual([5, 'web-a', 3.75 * MINUTE]);
});
