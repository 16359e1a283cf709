import { scenario, simulated } from '../../../../../tests/support/builders';
import { madeUp, pod } from '../../../../../tests/support/madeUp';
import { explainSnapshot } from '../../diagnosis/explainSnapshot';
import { usageInMetrics } from '../../kube/usage';
import { hasFaults, NO_QUESTION } from '../question';
import { freedTogether } from '../savings';
import { keepRoom } from '../spare';
import { whatIf } from '../whatIf';
import { rankOversized } from './requests';
import { tryThresholds } from './threshold';

const WEB = { kind: 'ReplicaSet', namespace: 'default', name: 'web' };
const web = (more = {}) => [0, 1, 2].map((index) => pod(`web-${ index }`, { on: `a-${ index }`, cpu: '3', ...more }));
const cluster = (pods = web(), lists = {}) => madeUp({ a: { size: 3, min: 1, max: 5 } }, { pods, horizontalPodAutoscalers: [], ...lists });

it('finds the threshold that frees nodes in production, alone and with a lower minimum', () => {
  const simulation = simulated(scenario('production'));
  const [, { threshold, nodes, shrunk }] = tryThresholds(simulation);
  const batch = simulation.pools.find(({ name }) => name === 'batch');

  expect(nodes).toBeGreaterThan(0);
  expect(shrunk.filter(({ name }) => !name.startsWith('web-'))).toEqual([]);
  expect(freedTogether(simulation, { threshold, causes: [`minimum ${ batch.id }`], requests: [] })).toBe(nodes + 3);
});

describe('requests', () => {
  const usage = usageInMetrics(web().map(({ metadata }) => ({ metadata, containers: [{ usage: { cpu: '400000000n', memory: '1Mi' } }] })));

  it('are ranked by nodes, and a single reading is a hint', () => {
    expect(rankOversized(simulated(cluster()), usage)).toMatchObject([{ workload: WEB, to: { cpu: 500 }, nodes: 2, isHint: true }]);
  });

  it('that can free no node do not crowd out those that can', () => {
    const large = Array.from({ length: 10 }, (_, index) => pod(`large${ index }-0`, { on: 'fixed-0', cpu: '20' }));
    const pools = { a: { size: 3, min: 1 }, fixed: { min: 1, cpu: '256' } };
    const idle = Object.fromEntries(large.map(({ metadata }) => [`default/${ metadata.name }`, { cpu: 50, memory: 0, hours: 168 }]));
    const snapshot = madeUp(pools, { pods: [...large, ...web()], horizontalPodAutoscalers: [] });

    expect(rankOversized(simulated(snapshot), { ...usage, ...idle })).toMatchObject([{ workload: WEB, nodes: 2 }]);
  });

  it('are left alone where an HPA measures against them, or nothing was measured', () => {
    const horizontalPodAutoscalers = [{ metadata: WEB, spec: { scaleTargetRef: WEB } }];

    expect([rankOversized(simulated(cluster(web(), { horizontalPodAutoscalers })), usage), rankOversized(simulated(cluster()), {})])
      .toEqual([[], []]);
  });
});

describe('another machine size', () => {
  const ask = (cpu, more = {}) => ({ ...NO_QUESTION, machine: { pool: 'a', cpu, memory: '8Gi', isAdded: false, ...more } });

  it('gives what the same pods need, beside today', () => {
    expect(whatIf(simulated(cluster()), ask('16')).footprints)
      .toMatchObject({ today: { nodes: 3, cpu: 12_000 }, then: { nodes: 1, cpu: 16_000 } });
  });

  it('names the pods that fit nowhere', () => {
    expect(whatIf(simulated(cluster()), ask('2')).workloads).toMatchObject([{ stuck: [{ code: 'never-fits', count: 3 }] }]);
  });

  it('in an added pool takes a pod that fits no other', () => {
    const { pools } = whatIf(simulated(cluster([...web(), pod('huge-0', { cpu: '30' })])), ask('32', { isAdded: true }));

    expect(pools.at(-1)).toMatchObject({ pool: { name: 'a+', wanted: 0 }, to: 1 });
  });

  it.each(['', '0', '-1', '1e9', '8Gi', 'x'])('of %j cores is refused', (cpu) => expect(hasFaults(ask(cpu))).toBe(true));
});

describe('spare room', () => {
  it('promises only the replicas that then start, and says what it costs', () => {
    expect(keepRoom(simulated(cluster()), WEB, 3)).toMatchObject({ atOnce: { before: 0, after: 2 }, waiting: 1, nodes: 2 });
  });

  it('is not offered to pods that could not take it', () => {
    expect(keepRoom(simulated(cluster(web({ preemptionPolicy: 'Never' }))), WEB, 1)).toEqual({ obstacle: 'never-preempts' });
  });

  describe('that is kept already', () => {
    const placeholder = pod('web-placeholder-0', { on: 'a-3', cpu: '3', priority: -10, kind: 'Deployment' });
    const simulation = simulated(madeUp({ a: { size: 4, min: 1 } }, { pods: [...web(), placeholder] }));

    it('is replaced, and not added to', () => {
      expect(keepRoom(simulation, WEB, 1)).toMatchObject({ replaced: 1, nodes: 0, waiting: 0 });
    });

    it('gives way in a what-if, which then asks for no higher maximum', () => {
      expect(whatIf(simulation, { ...NO_QUESTION, asks: [{ workload: WEB, replicas: '4' }] }))
        .toMatchObject({ workloads: [{ fit: 1, stuck: [] }], offers: [] });
    });
  });

  it.each([0, -1, 1.5, NaN, 1e9])('for %s replicas is refused', (replicas) => {
    expect(() => keepRoom(simulated(cluster()), WEB, replicas)).toThrow('1 to 10000 replicas');
  });

  it('that waits is no finding', () => {
    const { pending, findings } = explainSnapshot(cluster([...web(), pod('overprovisioning-0', { cpu: '30', priority: -1 })]));

    expect([pending[0].isSpare, findings]).toEqual([true, []]);
  });
});
