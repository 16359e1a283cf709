// Against what the real autoscaler did. See sandbox/recordings/README.md.
import { recording } from '../../../../sandbox/snapshot';
import { groupBy, partition, sum } from '../collections';
import { explainSnapshot } from '../diagnosis/explainSnapshot';
import { explainNodes } from '../diagnosis/nodes/explainNodes';
import { isUnschedulable } from '../kube/pods';
import { forecast } from './forecast';

it.each(['1.31.5', '1.35.0', '1.36.1'])('keeps the same of 90 nodes as autoscaler %s', (version) => {
  const snapshot = recording('scale-down-scheduling', 'shop');
  const ours = new Map(explainNodes(snapshot, { version }).map(({ node, verdict }) => [node, verdict]));
  const theirs = snapshot.verdicts[version];

  expect(theirs).toHaveLength(90);
  expect(theirs.map(({ node, holds }) => [node, holds, ours.get(node)]))
    .toEqual(theirs.map(({ node, holds, removable }) => [node, holds, removable ? 'removable' : 'kept']));
});

describe('48 pools at their maximum', () => {
  const snapshot = recording('scale-up-scheduling', 'shop');
  const { verdicts } = snapshot;
  const grown = Object.fromEntries(verdicts.map(({ pool, grewTo }) => [pool, grewTo]));

  it('are offered the size that they then grew to, and nothing where they did not grow', () => {
    const { findings, pools } = explainSnapshot(snapshot);
    const offered = verdicts.map(({ pool, max }) => {
      const { id } = pools.find(({ machineGroup }) => machineGroup.metadata.name === pool);
      const offer = findings.find(({ fix }) => fix?.label === 'raise-max' && fix.poolId === id);

      return [pool, offer ? Number(offer.fix.edit.max) : max];
    });

    expect(offered).toHaveLength(48);
    expect(Object.fromEntries(offered)).toEqual(grown);
  });

  it('are forecast to grow as they did with a maximum of 40', () => {
    const { pools, waiting } = forecast(snapshot, { bounds: Object.fromEntries(verdicts.map(({ pool }) => [pool, { max: 40 }])) });

    expect(Object.fromEntries(pools.map(({ group, to }) => [group, to]))).toMatchObject(grown);
    expect(sum(waiting.map(({ count }) => count))).toBe(sum(verdicts.map(({ stillWaiting }) => stillWaiting)));
  });
});

it('forecasts the same for the waiting pods of those pools, taken out and added as new', () => {
  const { verdicts, ...snapshot } = recording('scale-up-scheduling', 'shop');
  const [waiting, running] = partition(snapshot.pods, isUnschedulable);
  const bounds = Object.fromEntries(verdicts.map(({ pool }) => [pool, { max: 40 }]));
  const result = forecast({ ...snapshot, pods: running }, { bounds, add: waiting.map((pod) => ({ pod, count: 1 })) });
  const islandOf = (name) => /\bi\d+\b/.exec(name)[0];
  const byIsland = (entries) => Object.fromEntries([...groupBy(entries, ([name]) => islandOf(name))]
    .map(([island, own]) => [island, sum(own.map(([, count]) => count))])
    .filter(([, count]) => count));

  expect(waiting.length).toBeGreaterThan(48);
  expect(verdicts.map(({ pool }) => [pool, result.pools.find(({ group }) => group === pool).to]))
    .toEqual(verdicts.map(({ pool, grewTo }) => [pool, grewTo]));
  expect(byIsland(result.waiting.map(({ pod, count }) => [pod.name, count])))
    .toEqual(byIsland(verdicts.map(({ pool, stillWaiting }) => [pool, stillWaiting])));
});
