import fc from 'fast-check';
import { SEEDED } from '../../../../tests/support/builders';
import { apartFrom, madeUp, pod, podTerm, spreadBy } from '../../../../tests/support/madeUp';
import { sum } from '../collections';
import { ZONE } from '../kube/selector';
import { Layout } from '../scheduler/layout';
import { describeSnapshot } from '../state/describe';
import { finish } from '../steps';
import { asCreated, copiesOf } from './newPods';
import { placedCount, project, stuckCount } from './project';
import { situationOf } from './simulation';

const RULES = {
  free:     () => ({}),
  apart:    (app) => apartFrom(podTerm(app)),
  spread:   (app) => spreadBy(app, ZONE),
  selector: () => ({ nodeSelector: { [ZONE]: 'zone-0' } }),
};

const clusters = fc.record({
  pools: fc.array(
    fc.record({ size: fc.integer({ min: 1, max: 3 }), room: fc.nat(4), cpu: fc.constantFrom('2', '4', '8') }),
    { minLength: 1, maxLength: 3 },
  ),
  apps: fc.array(
    fc.record({
      count:     fc.nat(25),
      decicores: fc.integer({ min: 1, max: 50 }),
      mebibytes: fc.nat(5000),
      rule:      fc.constantFrom(...Object.keys(RULES)),
    }),
    { minLength: 1, maxLength: 4 },
  ),
});

function projected({ pools, apps }, maximums = new Map(), shrinks = false) {
  const snapshot = madeUp(Object.fromEntries(pools.map(({ size, room, cpu }, index) =>
    [`p${ index }`, { size, cpu, min: 1, max: maximums.get(`p${ index }`) ?? size + room, labels: { [ZONE]: `zone-${ index }` } }])));
  const arriving = apps.map(({ count, decicores, mebibytes, rule }, index) => {
    const one = pod(`app${ index }-0`, {
      cpu:      `${ decicores * 100 }m`,
      requests: { memory: `${ mebibytes }Mi` },
      ...RULES[rule](`app${ index }`),
    });

    return copiesOf(asCreated(one), count);
  });

  return finish(project({ situation: situationOf(describeSnapshot(snapshot), snapshot), arriving }, { shrinks, offers: true }));
}

afterEach(() => jest.restoreAllMocks());

it('keeps each pool within its bounds, and accounts for every pod', () => {
  fc.assert(fc.property(clusters, (cluster) => {
    const { pools, arriving } = projected(cluster, new Map(), true);

    expect(pools.filter(({ pool, to }) => to === null || to < pool.min || to > pool.max)).toHaveLength(0);
    expect(arriving.map((fate) => placedCount(fate) + stuckCount(fate))).toEqual(cluster.apps.map(({ count }) => count));
  }), SEEDED);
});

it('never overfills a node', () => {
  const { place } = Layout.prototype;
  const shares = [];

  jest.spyOn(Layout.prototype, 'place').mockImplementation(function(resident, node) {
    place.call(this, resident, node);
    for (const resource of ['cpu', 'memory', 'pods']) {
      shares.push(sum(node.residents.map(({ podClass, count }) => count * podClass.requests[resource])) / node.allocatable[resource]);
    }
  });
  fc.assert(fc.property(clusters, (cluster) => !!projected(cluster, new Map(), true)), { ...SEEDED, numRuns: 80 });

  expect(shares.reduce((a, b) => Math.max(a, b))).toBe(1);
});

it('offers maximums that leave no pod waiting which higher ones would place', () => {
  let offered = 0;

  fc.assert(fc.property(clusters, (cluster) => {
    const { offers } = projected(cluster);
    const atOffer = projected(cluster, new Map(offers.map(({ pool, max }) => [pool.name, max])));
    const stuck = atOffer.arriving.flatMap((fate) => fate.stuck);

    offered += Math.sign(offers.length);
    expect(offers.filter(({ pool, max }) => max <= pool.max)).toEqual([]);
    expect(atOffer.offers.length).toBe(0);
    expect(stuck.map(({ code }) => code).filter((code) => code !== 'never-fits')).toEqual([]);
  }), SEEDED);

  expect(offered).toBeGreaterThan(50);
});

it('offers no maximum for a pool that only waited for another zone', () => {
  const { offers } = projected({
    pools: [{ size: 2, room: 4, cpu: '2' }, { size: 2, room: 1, cpu: '2' }, { size: 2, room: 4, cpu: '8' }],
    apps:  [
      { count: 15, decicores: 14, mebibytes: 1120, rule: 'spread' },
      { count: 7, decicores: 17, mebibytes: 4306, rule: 'free' },
      { count: 10, decicores: 43, mebibytes: 4929, rule: 'free' },
      { count: 24, decicores: 35, mebibytes: 4003, rule: 'apart' },
    ],
  });

  expect(new Set(offers.map(({ pool, max }) => max > pool.max))).toEqual(new Set([true]));
});
