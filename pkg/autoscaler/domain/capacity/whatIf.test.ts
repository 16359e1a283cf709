import { codes, scenario, simulated } from '../../../../tests/support/builders';
import { declaring, madeUp, pod, replicas } from '../../../../tests/support/madeUp';
import { ZONE } from '../kube/selector';
import { stuckCount } from './counts';
import { offerEdit } from './offers';
import { NO_QUESTION, parseAsks, parseLoss } from './question';
import { surveyCapacity } from './survey';
import { whatIf } from './whatIf';

const surveyOf = (snapshot) => surveyCapacity(simulated(snapshot));

function ask(snapshot, { asks = '', lost = '', hpasAtMax = false }) {
  return whatIf(simulated(snapshot), { ...NO_QUESTION, asks: parseAsks(asks), loss: parseLoss(lost), hpasAtMax });
}

const sizes = ({ pools }) => Object.fromEntries(pools.map(({ pool, to }) => [pool.name, to]));
const offered = ({ offers }) => Object.fromEntries(offers.map(({ pool, max }) => [pool.name, max]));
const tally = (fate) => [fate.running + fate.fit, fate.onNewNodes.reduce((total, { count }) => total + count, 0), stuckCount(fate)];
const web = (count, on) => replicas(count, 'web', { on, cpu: '1' });
const hpa = (name, maxReplicas) => ({
  metadata: { name, namespace: 'default' },
  spec:     { maxReplicas, scaleTargetRef: { kind: 'ReplicaSet', name } },
});

describe('replicas', () => {
  it('fit now, on new nodes, or wait for the maximum that is offered', () => {
    const answer = ask(madeUp({ a: { max: 3 } }, { pods: web(2, 'a-0') }), { asks: 'ReplicaSet/default/web/18' });

    expect([tally(answer.workloads[0]), sizes(answer), offered(answer)]).toEqual([[4, 8, 6], { a: 3 }, { a: 5 }]);
    expect(Object.values(offerEdit(answer.offers))).toEqual([{ max: '5' }]);
  });

  it('include those that wait now, once', () => {
    const answer = ask(
      madeUp({ a: { max: 9 } }, { pods: [...web(4, 'a-0'), pod('web-9', { cpu: '1' })] }),
      { asks: 'ReplicaSet/default/web/8' },
    );

    expect([tally(answer.workloads[0]), sizes(answer), tally({ running: 0, ...answer.refused })]).toEqual([[4, 4, 0], { a: 2 }, [0, 0, 0]]);
  });

  it('of several workloads share the room', () => {
    const answer = ask(madeUp({ a: { max: 9 } }, { pods: web(1, 'a-0') }), { asks: 'ReplicaSet/default/web/3,requests/1//3' });

    expect([answer.workloads.map(tally), sizes(answer)]).toEqual([[[3, 0, 0], [1, 2, 0]], { a: 2 }]);
  });

  it('free nodes where there are fewer', () => {
    const pods = [0, 1, 2].map((index) => pod(`web-${ index }`, { on: `a-${ index }`, cpu: '3' }));

    expect(sizes(ask(madeUp({ a: { size: 3 } }, { pods }), { asks: 'ReplicaSet/default/web/1' }))).toEqual({ a: 1 });
  });

  it('are offered no maximum where no node is large enough', () => {
    const { workloads: [{ stuck }], offers } = ask(madeUp({ a: { max: 2 } }), { asks: 'requests/64//1' });

    expect([stuck, offers]).toMatchObject([[{ code: 'never-fits', nearest: { code: 'too-small' } }], []]);
  });

  it('of a StatefulSet get volumes of their own, wherever they go', () => {
    const answer = ask(scenario('production'), { asks: 'StatefulSet/data/postgres/5' });

    expect([tally(answer.workloads[0]), sizes(answer).data, answer.caveats, answer.doubts]).toEqual([[3, 2, 0], 5, [], []]);
  });

  it('of a StatefulSet go back to the volumes that it left behind', () => {
    const snapshot = scenario('production');

    snapshot.pods = snapshot.pods.filter(({ metadata }) => metadata.name !== 'postgres-2');
    snapshot.persistentVolumes[2].spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values = ['elsewhere'];

    expect(ask(snapshot, { asks: 'StatefulSet/data/postgres/3' }).workloads[0].stuck).toMatchObject([{ count: 1, code: 'never-fits' }]);
  });

  it('of a StatefulSet begin with a first pod that is missing just now', () => {
    const snapshot = scenario('production');

    snapshot.pods = snapshot.pods.filter(({ metadata }) => metadata.name !== 'postgres-0');

    expect(ask(snapshot, { asks: 'StatefulSet/data/postgres/3', lost: 'zone/eu-1a' }).workloads[0].stuck)
      .toMatchObject([{ count: 1, nearest: { lacks: [{ object: { name: 'data-postgres-0' } }] } }]);
  });

  it('of a StatefulSet each count against the volumes that a node can attach', () => {
    const snapshot = scenario('production');

    snapshot.csiNodes.forEach(({ spec }) => (spec.drivers[0].allocatable.count = 4));
    snapshot.pods.forEach(({ spec }) => Object.assign(spec, { affinity: undefined, containers: [] }));

    // Each of three nodes has two volumes already.
    expect(tally(ask(snapshot, { asks: 'StatefulSet/data/kafka/10' }).workloads[0])).toEqual([9, 1, 0]);
  });

  it('name what is not known of volumes that are made at once', () => {
    const snapshot = scenario('production');

    snapshot.storageClasses[0].volumeBindingMode = 'Immediate';
    const answer = ask(snapshot, { asks: 'StatefulSet/data/postgres/4' });

    expect([tally(answer.workloads[0]), codes(answer.caveats)]).toEqual([[3, 1, 0], ['eager-volumes']]);
  });
});

it('answers on a shared simulation as on a new one, whatever was asked before', () => {
  const snapshot = scenario('production');
  const shared = simulated(snapshot);
  const questions = [
    'Deployment/store/storefront/90',
    'StatefulSet/data/kafka/9,requests/2//70',
    'Deployment/store/checkout/60,Job/reports/invoices/50',
  ];
  const summary = (answer) => [answer.workloads.map(tally), sizes(answer), offered(answer)];

  for (const asks of [...questions, ...questions]) {
    const question = { ...NO_QUESTION, asks: parseAsks(asks) };
    // A loss of nothing makes it build a simulation of its own.
    const rebuilt = whatIf(simulated(snapshot), question);

    expect(summary(whatIf(shared, question))).toEqual(summary(rebuilt));
  }
});

describe('HPAs', () => {
  const snapshot = madeUp({ a: { max: 2 } }, { pods: web(2, 'a-0'), horizontalPodAutoscalers: [hpa('web', 12)] });

  it('reach their maxReplicas, unless the question says otherwise', () => {
    expect(tally(ask(snapshot, { hpasAtMax: true }).workloads[0])).toEqual([4, 4, 4]);
    expect(ask(snapshot, { hpasAtMax: true, asks: 'ReplicaSet/default/web/3' }).workloads.map(tally)).toEqual([[3, 0, 0]]);
  });

  it.each([
    ['no-pods', [hpa('gone', 5)]],
    ['too-many', [hpa('web', 1e6)]],
    ['no-pods', [{ metadata: { name: 'odd' } }]],
    ['hpas-unread', undefined],
  ])('leave the answer partial for %s', (code, horizontalPodAutoscalers) => {
    expect(ask({ ...snapshot, horizontalPodAutoscalers }, { hpasAtMax: true })).toMatchObject({ isPartial: true, caveats: [{ code }] });
  });
});

describe('a loss', () => {
  const zoned = (size, max) => madeUp(
    { a: { size, max: 9, labels: { [ZONE]: 'x' } }, b: { size: 2, max, labels: { [ZONE]: 'y' } } },
    { pods: [...web(4, 'a-0'), ...[0, 1].map((index) => pod(`db-${ index }`, { on: `b-${ index }`, cpu: '4' }))] },
  );

  it.each(['zone/x', 'pool/a'])('of %s moves its pods to the rest, within their maximums', (lost) => {
    const [roomy, tight] = [3, 2].map((max) => ask(zoned(1, max), { lost }));

    expect([roomy.lostNodes, tally(roomy.workloads[0]), sizes(roomy)]).toEqual([1, [0, 4, 0], { b: 3 }]);
    expect([tally(tight.workloads[0]), offered(tight)]).toEqual([[0, 0, 4], { b: 3 }]);
  });

  it('of too many nodes stops the autoscaler', () => {
    const answer = ask(zoned(4, 9), { lost: 'zone/x' });

    expect([codes(answer.caveats), codes(answer.workloads[0].stuck), answer.offers]).toEqual([['stops-autoscaler'], ['unhealthy'], []]);
  });

  it('is combined with replicas without counting a pod twice', () => {
    expect(ask(zoned(1, 9), { lost: 'zone/x', asks: 'ReplicaSet/default/web/6' }).workloads.map(tally)).toEqual([[0, 6, 0]]);
  });

  it('strands the pods whose volumes or spread need that zone', () => {
    const { workloads } = ask(scenario('production'), { lost: 'zone/eu-1c' });

    expect(workloads.filter(stuckCount).map((fate) => [fate.workload.name, stuckCount(fate)]).sort())
      .toEqual([['kafka', 1], ['postgres', 1], ['storefront', 6]]);
  });

  it.each([['pool/control', true], ['zone/eu-1a', false], ['pool/data', false]])('of %s ends the control plane: %s', (lost, ends) => {
    expect(ask(scenario('production'), { lost }).losesControlPlane).toBe(ends);
  });

  it('waits for no replacement of a lost node, also without a report', () => {
    const snapshot = madeUp({ a: { size: 2 } }, { pods: [0, 1].map((index) => pod(`db-${ index }`, { on: `a-${ index }`, cpu: '3' })) });

    snapshot.nodes[0].metadata.labels[ZONE] = 'x';

    expect(offered(ask({ ...snapshot, configMap: null }, { lost: 'zone/x' }))).toEqual({ a: 3 });
  });

  it('does not count on an empty pool that may be in that zone', () => {
    const pools = { a: { labels: { [ZONE]: 'x' } }, c: { size: 0, max: 3, annotations: declaring({ cpu: '8', memory: '8Gi' }) } };

    expect(ask(
      madeUp(pools, { pods: web(2, 'a-0') }),
      { lost: 'zone/x' },
    )).toMatchObject({ isPartial: true, caveats: [{ code: 'unlocated' }] });
  });

  it('says so where nothing has that name', () => expect(ask(zoned(1, 9), { lost: 'zone/z' })).toMatchObject({ isPartial: true }));
});

describe('the room in a pool', () => {
  const pools = Object.fromEntries(surveyOf(scenario('production')).pools.map((capacity) => [capacity.pool.name, capacity]));

  it('is requested, idle, or added by the maximum', () => {
    // Three nodes of 7.8 cores, each with postgres, kafka and two DaemonSets.
    expect(pools.data.resources[0]).toEqual({
      resource:    'cpu',
      requested:   3 * 5450,
      idle:        3 * 2350,
      reserve:     3 * 7800,
      daemonShare: 450 / 7800,
    });
    expect([pools.data.scarcest, pools['web-a'].scarcest]).toEqual(['memory', 'cpu']);
  });

  it('has the GPUs that an empty pool declares, and no pool of the control plane', () => {
    expect(pools.gpu).toMatchObject({ scarcest: null, resources: [{}, {}, {}, { resource: 'nvidia.com/gpu', requested: 0, reserve: 2 }] });
    expect(Object.keys(pools)).toEqual(['web-a', 'web-b', 'web-c', 'data', 'batch', 'gpu']);
  });
});

it('blames a lost pool’s pods on the pool that comes closest, and not on a taint elsewhere', () => {
  const { workloads } = ask(scenario('production'), { lost: 'pool/web-a' });
  const nearest = workloads.flatMap(({ stuck }) => stuck).map((stuck) => stuck.nearest.pool.name);

  expect(nearest).toEqual(expect.arrayContaining([expect.stringMatching(/^web-/)]));
  expect(nearest).not.toContain('data');
});
