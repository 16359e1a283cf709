import fc from 'fast-check';
import { codes, SEEDED, simulated } from '../../../../tests/support/builders';
import { apartFrom, madeUp, pod, podTerm, replicas, spreadBy } from '../../../../tests/support/madeUp';
import { Chance } from '../chance';
import { countOf, sum } from '../collections';
import { explainSnapshot } from '../diagnosis/explainSnapshot';
import { ZONE } from '../kube/selector';
import { ClusterSnapshot } from '../scheduler/clusterSnapshot';
import { isWait } from './fate';
import { forecast } from './forecast';
import { offersFor } from './offers';
import { simulate } from './simulate';

const RULES = {
  free:     () => ({}),
  apart:    (app) => apartFrom(podTerm(app)),
  spread:   (app) => spreadBy(app, ZONE),
  selector: () => ({ nodeSelector: { [ZONE]: 'zone-0' } }),
};

const FLAGS = [{}, { expander: 'random' }, { expander: 'most-pods' }, { 'balance-similar-node-groups': 'true' }];

const pool = fc.record({ size: fc.integer({ min: 1, max: 3 }), room: fc.nat(2), cpu: fc.constantFrom('2', '4', '8'), load: fc.nat(18) });
const app = fc.record({
  count:     fc.integer({ min: 1, max: 8 }),
  decicores: fc.integer({ min: 1, max: 45 }),
  mebibytes: fc.nat(5000),
  priority:  fc.constantFrom(0, 0, 100, -5, -20),
  rule:      fc.constantFrom(...Object.keys(RULES)),
});

function snapshotOf({ pools, apps, flags }) {
  const shapes = pools.map(({ size, room, cpu }, index) => [
    `p${ index }`,
    { size, cpu, min: 1, max: size + room, labels: { [ZONE]: `zone-${ index }` } },
  ]);
  const running = pools.flatMap(({ size, load }, index) =>
    Array.from(
      { length: size },
      (_, member) => pod(`base${ index }-${ member }`, { on: `p${ index }-${ member }`, cpu: `${ 100 + load * 100 }m` }),
    ));
  const waiting = apps.flatMap(({ count, decicores, mebibytes, priority, rule }, index) =>
    replicas(count, `app${ index }`, {
      priority,
      cpu:      `${ decicores * 100 }m`,
      requests: { memory: `${ mebibytes }Mi` },
      ...RULES[rule](`app${ index }`),
    }));

  return madeUp(Object.fromEntries(shapes), { flags, pods: [...running, ...waiting] });
}

const clusters = fc.record({
  pools: fc.array(pool, { minLength: 1, maxLength: 3 }),
  apps:  fc.array(app, { minLength: 1, maxLength: 3 }),
  flags: fc.constantFrom(...FLAGS),
}).map(snapshotOf);

const holds = (check) => fc.assert(fc.property(clusters, fc.nat(), check), { ...SEEDED, numRuns: 40 });

afterEach(() => jest.restoreAllMocks());

it('gives the same answer whatever the order of the lists', () => {
  const answerOf = (snapshot) => {
    const { pools, waiting } = forecast(snapshot);
    const { pending, nodes } = explainSnapshot(snapshot);

    return [
      pools.toSorted((a, b) => a.group.localeCompare(b.group)),
      waiting,
      pending.map(({ id, verdict, raises }) => [id, verdict, raises.map(({ pool: { name }, max }) => [name, max])]),
      nodes.map(({ node: name, verdict, goesWithOthers }) => [name, verdict, goesWithOthers]),
    ];
  };

  holds((snapshot, seed) => {
    const shuffled = Object.entries(snapshot).map(([name, value]) => [
      name,
      Array.isArray(value) ? new Chance(seed).shuffled(value) : value,
    ]);

    expect(answerOf(Object.fromEntries(shuffled))).toEqual(answerOf(snapshot));
  });
});

it('keeps each pool within its bounds, accounts for every pod, and overfills no node', () => {
  const { place } = ClusterSnapshot.prototype;
  let fullest = 0;

  jest.spyOn(ClusterSnapshot.prototype, 'place').mockImplementation(function(placed, host) {
    place.call(this, placed, host);
    for (const resource of ['cpu', 'memory']) {
      fullest = Math.max(fullest, sum(host.pods.map(({ podClass }) => podClass.requests[resource])) / host.allocatable[resource]);
    }
  });
  holds((snapshot) => {
    const simulation = simulated(snapshot);
    const { pools, waiting } = simulate(simulation);

    expect(pools.filter(({ pool: { min, max }, range }) => !range || range[0] < min || range[1] > max)).toEqual([]);
    expect(countOf(waiting)).toBe(simulation.unschedulable.length);
  });

  expect(fullest).toBe(1);
});

it('has the same pods wait in the tab and in the forecast', () => {
  holds((snapshot) => {
    const waitingIn = (workload) => forecast(snapshot).waiting.filter(({ pod: { name } }) => name.startsWith(`${ workload.name }-`));

    for (const { workload, verdict } of explainSnapshot(snapshot).pending) {
      expect(codes(waitingIn(workload))).toEqual(isWait(verdict) ? expect.arrayContaining([verdict]) : []);
    }
  });
});

it('offers maximums that are enough, and of which none can be lowered', () => {
  let offered = 0;

  holds((snapshot) => {
    const simulation = simulated(snapshot);
    const { offers = [] } = offersFor(simulate(simulation), simulation) ?? {};
    const bounds = Object.fromEntries(offers.map(({ pool: { name }, max }) => [name, { max }]));
    const waitsAt = (other) => codes(forecast(snapshot, { bounds: { ...bounds, ...other } }).waiting).includes('at-max');

    offered += Math.sign(offers.length);
    expect(waitsAt({})).toBe(false);
    expect(offers.filter(({ pool: { name }, max }) => !waitsAt({ [name]: { max: max - 1 } }))).toEqual([]);
  });

  expect(offered).toBeGreaterThan(10);
});
