import { statusEvent } from '../../../../sandbox/fleet/tools';
import { scenario } from '../../../../tests/support/builders';
import { buildHistories } from '../autoscaler/events/sizes';
import { buildTimeline } from '../autoscaler/events/timeline';
import { MINUTE } from '../kube/duration';
import { describeSnapshot } from '../state/describe';
import { arrivalsIn, sizesIn } from './recent';

const period = { length: 6 * MINUTE, step: MINUTE, end: 6 * MINUTE };
const steps = [{ at: 3 * MINUTE, size: 2 }, { at: 5 * MINUTE, size: 4 }];

it('draws no size before the first that is known', () => expect(sizesIn(period, steps)).toEqual([null, null, 2, 2, 4, 4]));

it('draws nothing around a guess', () => {
  const guessed = [{ at: MINUTE, size: 1 }, { at: 2 * MINUTE, size: 3, isGuessed: true }, ...steps];

  expect(sizesIn(period, guessed)).toEqual([null, null, 2, 2, 4, 4]);
});

it('draws nothing where the size changed while nobody looked', () => {
  const seen = new Map([['a', [{ at: MINUTE, size: 1 }, { at: 2 * MINUTE, size: 1 }, { at: 6 * MINUTE, size: 4 }]]]);

  expect(sizesIn(period, buildHistories([], seen).get('a').steps)).toEqual([1, 1, null, null, null, 4]);
});

describe('sizes that the page saw', () => {
  const scaleUp = (from, seconds, more) =>
    ({
      ...statusEvent(
        'ScaledUpGroup',
        `Scale-up: group a size set to ${ from + 1 } instead of ${ from } (max: 9)`,
        new Date(seconds * 1000).toISOString(),
      ),
      ...more
    });
  const sizesWith = (events, ...seen) => buildHistories(buildTimeline(events), new Map([
    ['a', seen.map(([at, size]) => ({ at: at * 1000, size }))],
  ]))
    .get('a').steps.map(({ size }) => size);

  it('are not undone by an event from later in the same loop', () => {
    expect(sizesWith([scaleUp(1, 102), scaleUp(2, 202)], [50, 1], [100, 2], [190, 2], [200, 3])).toEqual([1, 2, 3]);
  });

  it('outrank the repeats of an event', () => {
    const repeated = scaleUp(1, 3000, { count: 10, firstTimestamp: new Date(100_000).toISOString() });

    expect(sizesWith([repeated], [150, 2], [2500, 2], [2600, 1], [3000, 2])).toEqual([1, 2, 1, 2]);
  });
});

it('times the newest machines from their creation to their node’s', () => {
  const snapshot = scenario('production');
  const arrivals = arrivalsIn(snapshot, describeSnapshot(snapshot).pools);

  expect([arrivals.length, arrivals[0].pool, arrivals[0].took]).toEqual([5, 'web-a', 3.75 * MINUTE]);
});
