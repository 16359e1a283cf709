import fs from 'node:fs';
import { sum } from '../../pkg/autoscaler/domain/collections';
import { collectedIn } from '../../pkg/autoscaler/domain/history/alerts';
import { evidenceFor, holdsOtherClusters } from '../../pkg/autoscaler/domain/history/evidence';
import { oneOf } from '../../pkg/autoscaler/domain/history/promql';
import { COLLECTED_QUERY, groupsToChart } from '../../pkg/autoscaler/domain/history/queries';
import { periodOf, RANGE_NAMES } from '../../pkg/autoscaler/domain/history/ranges';
import { describeSnapshot } from '../../pkg/autoscaler/domain/state/describe';
import { readMetrics } from '../../pkg/autoscaler/rancher/api/readMetrics';
import { RECORDING } from '../../sandbox/api/prometheus';
import { startPrometheus } from '../../scripts/lib/prometheus';
import { codes, scenario } from '../support/builders';
import { askerOf } from './asking';
import { DAY, END, GIBIBYTE, groupOf, GROUPS, HOUR, POD, samples, stateAt } from './month';

const production = describeSnapshot(scenario('production'));
const collectedNow = { ...COLLECTED_QUERY, parameters: { ...COLLECTED_QUERY.parameters, time: String(END / 1000) } };

/** Starts a Prometheus for the tests of one `describe`. */
function serving(options, flags = ['--storage.tsdb.retention.time=90d']) {
  let prometheus;

  beforeAll(async() => (prometheus = await startPrometheus(typeof options === 'function' ? options() : samples(options), flags)), 600_000);
  afterAll(() => prometheus.stop());

  return {
    ask:  (request, log) => askerOf(prometheus, log)(request),
    read: (range, { log, groups = GROUPS, now = END } = {}) => readMetrics(askerOf(prometheus, log), periodOf(range, now), groups),
  };
}

/** The generated states that one point of a chart, or a whole period, is made of. */
const statesUpTo = (end, length, resolution) =>
  Array.from({ length: length / resolution }, (_, index) => stateAt(end - index * resolution)).filter(Boolean);

describe('a month with gaps, restarts and two replicas', () => {
  const { ask, read } = serving({});

  describe.each(RANGE_NAMES.flatMap((range) => [[range, END], [range, END - 1_234_567]]))('%s up to %i', (range, now) => {
    let metrics;

    const isGenerated = (time) => time >= END - 30 * DAY;
    const peaks = (valueOf) => metrics.times.map((time) => {
      const states = statesUpTo(time, metrics.period.step, metrics.period.resolution);

      return states.length ? Math.max(...states.map(valueOf)) : null;
    });
    const instants = (valueOf) => metrics.times.map((time) => (isGenerated(time) && stateAt(time) ? valueOf(stateAt(time)) : null));

    function usuallyWaiting(time) {
      const counts = statesUpTo(time, metrics.period.step, metrics.period.resolution).map(({ waiting }) => waiting).filter(Boolean);

      counts.sort((a, b) => a - b);

      return (counts[(counts.length - 1) >> 1] + counts[counts.length >> 1]) / 2;
    }

    beforeAll(async() => (metrics = await read(range, { now })));

    it('has the peak of nodes, of each pool and of waiting pods', () => {
      expect(metrics.nodes).toEqual(peaks(({ nodes }) => nodes.length));
      expect(metrics.waiting).toEqual(peaks(({ waiting }) => waiting));
      expect([...metrics.pools.keys()].sort()).toEqual(GROUPS);
      ['web-a', 'batch', 'gpu'].forEach((pool) => expect(metrics.pools.get(groupOf(pool))).toEqual(peaks(({ sizes }) => sizes[pool])));
    });

    it.each([['cpu', 'cores', 1], ['memory', 'gibibytes', GIBIBYTE]])('has %s, without finished pods', (resource, field, unit) => {
      expect(metrics.allocatable[resource]).toEqual(instants(({ nodes }) => unit * sum(nodes.map((node) => node[field]))));
      expect(metrics.requested[resource]).toEqual(instants(({ running }) => running * POD[resource]));
      expect(metrics.waitingRequests[resource]).toEqual(metrics.times.map(usuallyWaiting).map((pods) => pods * POD[resource] || null));
    });

    it('has the time that pods waited at each size', () => {
      const { end, length, resolution } = metrics.period;
      const waited = statesUpTo(end, Math.min(length, end - (END - 30 * DAY) + resolution), resolution).filter(({ waiting }) => waiting);
      const expected = (sizeOf) => Object.fromEntries([...new Set(waited.map(sizeOf))]
        .map((size) => [size, resolution * waited.filter((state) => sizeOf(state) === size).length]));
      const ours = (group) =>
        Object.fromEntries(metrics.whileWaiting.filter((spell) => spell.group === group).map(({ size, ms }) => [size, ms]));

      expect(waited.length).toBeGreaterThan(0);
      expect(ours(undefined)).toEqual(expected(({ nodes }) => nodes.length));
      expect(ours(groupOf('web-b'))).toEqual(expected(({ sizes }) => sizes['web-b']));
    });

    it('leaves a gap where nothing was scraped for a whole step, and lacks nothing else', () => {
      expect(metrics.nodes.includes(null)).toBe(range !== '7d');
      expect(metrics.shortcomings).toEqual([]);
    });
  });

  it('gives evidence for higher maximums where the sales were held back', async() => {
    const evidence = Object.fromEntries(evidenceFor(await read('30d'), production).map((row) => [row.pool?.name ?? 'cluster', row]));

    expect(evidence['web-a']).toMatchObject({ peak: { size: 7 }, atMaxWaiting: 9 * HOUR, offer: { max: 8 } });
    expect(['web-a', 'web-b', 'web-c'].map((pool) => evidence[pool].offer?.max)).toEqual([8, 8, undefined]);
    expect(evidence.cluster).toMatchObject({ min: 16, max: 42, atMaxWaiting: 0, offer: null });
  });

  it('notices where Prometheus has more nodes than the cluster', async() => {
    const metrics = await read('6h');

    expect(['production', 'steady'].map((name) => holdsOtherClusters(metrics, scenario(name).nodes.length)))
      .toEqual([false, true]);
  });

  it('tells that all three sources are collected', async() => {
    expect(collectedIn((await ask(collectedNow)).result)).toEqual(['kube-state', 'autoscaler', 'per-pool']);
  });

  it('answers as the sandbox replays', async() => {
    const log = [];
    const inOrder = (result) => result.toSorted((a, b) => JSON.stringify(a.metric).localeCompare(JSON.stringify(b.metric)));

    for (const range of RANGE_NAMES) {
      await read(range, { log, groups: groupsToChart(production.pools) });
    }
    await ask(collectedNow, log);
    log.forEach(({ body: { data } }) => (data.result = inOrder(data.result)));
    if (process.env.RECORD) {
      fs.writeFileSync(RECORDING, `[\n${ log.map((exchange) => JSON.stringify(exchange)).join(',\n') }\n]\n`);
    }

    expect(JSON.parse(fs.readFileSync(RECORDING, 'utf8'))).toEqual(log);
  });
});

describe('kube-state-metrics alone, kept for three days', () => {
  const { ask, read } = serving({ length: 3 * DAY, keeps: /^kube_/ }, ['--storage.tsdb.retention.time=3d']);

  it('has all but the pools, and names the retention, in 9 queries', async() => {
    const log = [];
    const metrics = await read('30d', { log });

    expect([metrics.pools.size, metrics.nodes.at(-1), log.length]).toEqual([0, expect.any(Number), 9]);
    expect(metrics.shortcomings).toEqual([{ code: 'retention', values: { retention: '3d', since: END - 3 * DAY } }]);
    expect(collectedIn((await ask(collectedNow)).result)).toEqual(['kube-state']);
  });
});

describe('a new Prometheus that collects only nodes', () => {
  const { read } = serving({ length: 2 * HOUR, keeps: /^kube_node_info/ });

  it('names what is missing, and does not take no waiting pod for granted', async() => {
    const { shortcomings, waiting, whileWaiting } = await read('1d');

    expect(shortcomings).toMatchObject([
      { code: 'missing', values: { metrics: 'kube_node_status_allocatable, kube_pod_container_resource_requests' } },
      { code: 'begins-late' },
    ]);
    expect([new Set(waiting), whileWaiting]).toEqual([new Set([null]), null]);
  });
});

describe('a Prometheus with little memory', () => {
  const { read } = serving({ length: 6 * HOUR, morePods: 200 }, ['--query.max-samples=40000']);

  it('still gives what it can, and its own words for the rest', async() => {
    const { shortcomings, nodes } = await read('6h');

    expect([nodes.at(-1), new Set(codes(shortcomings))]).toEqual([stateAt(END).nodes.length, new Set(['refused'])]);
    expect(shortcomings[0].problem.detail).toContain('too many samples');
  });
});

describe('odd names', () => {
  const NAMES = ['a.b', 'a|b', 'a"} or vector(1) #', 'a\\', 'https://example.com/x?y=(1)+[2]*$^{3}', 'größe'];
  const line = (name) => `cluster_autoscaler_node_group_target_count{node_group=${ JSON.stringify(name) }} 1 ${ END / 1000 - 10 }\n`;
  const { ask, read } = serving(() => [...NAMES, 'a', 'b', 'axb'].map(line));

  it.each(NAMES)('selects %s and nothing else', async(name) => {
    expect([...(await read('6h', { groups: [name] })).pools.keys()]).toEqual([name]);
  });

  it('selects nothing with no name', async() => {
    const query = `cluster_autoscaler_node_group_target_count{node_group${ oneOf([]) }}`;

    expect((await ask({ path: 'query', parameters: { query, time: String(END / 1000) } })).result).toEqual([]);
  });
});
