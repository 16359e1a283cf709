// A made-up month of the sandbox's production cluster, as kube-state-metrics and the autoscaler would report it.
import { POOLS } from '../../sandbox/fleet/production/pools';

export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
export const GIBIBYTE = 2 ** 30;
export const END = Date.parse('2026-06-01T12:00:00Z');

/** Prometheus looks 5 minutes back. With scrapes this far apart, and off the minute, each evaluation sees exactly one. */
export const SCRAPE = 5 * MINUTE;
const EARLY = 10_000;

export const groupOf = (pool) => `MachineDeployment/fleet-default/shop-${ pool }`;
export const GROUPS = POOLS.filter(({ bounds }) => bounds).map(({ name }) => groupOf(name)).sort();

const within = (ago, from, length) => ago <= from && ago > from - length;
const range = (length, make) => Array.from({ length }, (_, index) => make(index));

const isDown = (ago) => within(ago, 12 * DAY, 9 * HOUR) || within(ago, 4 * HOUR, 25 * MINUTE);
const isSale = (ago) => within(ago, 9 * DAY + 5 * HOUR, 7 * HOUR) || within(ago, 19 * HOUR, 2 * HOUR);

/** From 0 at night to 1 in the evening, and less at weekends. */
function trafficAt(ago) {
  const day = (1 + Math.cos(2 * Math.PI * (ago - 18 * HOUR) / DAY)) / 2;

  return day * (Math.floor(ago / DAY) % 7 < 5 ? 1 : 0.6) + 0.06 * Math.sin(ago / (13 * MINUTE));
}

function sizesAt(ago) {
  const web = (shift) => (isSale(ago) ? 7 : Math.round(2.2 + 3.6 * trafficAt(ago) + shift));
  const isNightly = within(ago % DAY, 10 * HOUR, 2 * HOUR);

  return {
    control: 3,
    'web-a': web(0.2),
    'web-b': web(0.1),
    'web-c': web(0),
    data:    3,
    batch:   isNightly ? 6 : ago < 5 * DAY ? 4 : 1,
    gpu:     0,
  };
}

/** What the scrape before this time saw. Null while nothing was scraped. `scale` multiplies the cluster. */
export function stateAt(time, scale = 1) {
  const ago = END - (time - time % SCRAPE);
  const sizes = Object.fromEntries(Object.entries(sizesAt(ago)).map(([pool, size]) => [pool, size * scale]));
  const nodes = POOLS.flatMap((pool) => range(sizes[pool.name], (index) => ({ ...pool, pool: pool.name, index })));
  const running = Math.round(scale * (isSale(ago) ? 60 : 16 + 28 * trafficAt(ago)));
  const isRampingUp = sizesAt(ago - SCRAPE)['web-a'] > sizesAt(ago)['web-a'];
  const waiting = scale * (isSale(ago) ? 4 + Math.round(3 * Math.sin(ago / HOUR)) : Number(isRampingUp));

  return isDown(ago) ? null : { sizes, nodes, running, waiting };
}

/** Each pod has a container and a sidecar, which together request this. */
export const POD = { cpu: 3, memory: 7 * GIBIBYTE };

function kubeStateLines({ nodes, running, waiting }, hasPods) {
  const requests = (uid, node) => [['', 'main', 2.5, 6], ['init_', 'proxy', 0.5, 1]].flatMap(([init, container, cpu, memory]) => {
    const [metric, labels] = [`kube_pod_${ init }container_resource_requests`, `uid="${ uid }",container="${ container }"`];

    return [
      [metric, `${ labels },node="${ node }",resource="cpu"`, cpu],
      [metric, `${ labels },node="${ node }",resource="memory"`, memory * GIBIBYTE],
      ...init ? [['kube_pod_init_container_info', `${ labels },restart_policy="Always"`, 1]] : [],
    ];
  });
  const inPhase = (uid, phase) =>
    ['Succeeded', 'Failed'].map((one) => ['kube_pod_status_phase', `uid="${ uid }",phase="${ one }"`, Number(one === phase)]);
  const ofNodes = nodes.flatMap(({ pool, index, cores, gibibytes }) => [
    ['kube_node_info', `node="${ pool }-${ index }"`, 1],
    ...hasPods ? [
      ['kube_node_status_allocatable', `node="${ pool }-${ index }",resource="cpu"`, cores],
      ['kube_node_status_allocatable', `node="${ pool }-${ index }",resource="memory"`, gibibytes * GIBIBYTE],
    ] : [],
  ]);
  const ofWaiting = range(waiting, (index) =>
    [['kube_pod_status_unschedulable', `uid="w${ index }"`, 1], ...requests(`w${ index }`, '')]).flat();
  const ofOthers = () => [
    ...range(running, (index) => requests(`r${ index }`, 'data-0')).flat(),
    ...inPhase('r0', 'Running'),
    // This one has ended before the pod runs.
    ['kube_pod_init_container_resource_requests', 'uid="r0",container="setup",node="data-0",resource="cpu"', 9],
    // Placeholders are spare room, whether they run or wait.
    ...[['p0', 'data-0'], ['p1', '']].flatMap(([uid, node]) =>
      [...requests(uid, node), ['kube_pod_info', `uid="${ uid }",priority_class="overprovisioning"`, 1]]),
    ['kube_pod_status_unschedulable', 'uid="p1"', 1],
    // Finished pods keep their requests.
    ...['Succeeded', 'Failed'].flatMap((phase) => [...requests(phase, 'batch-0'), ...inPhase(phase, phase)]),
  ];

  return [...ofNodes, ...ofWaiting, ...hasPods ? ofOthers() : []];
}

/** Each exporter restarts every four days under a new address, and on two days in ten a second replica runs. */
function instancesAt(time) {
  const day = Math.floor((END - time) / DAY);

  return [`a${ day >> 2 }`, ...day % 10 < 2 ? ['b'] : []];
}

/**
 * The month in OpenMetrics, a scrape at a time. `keeps` picks the metrics that are collected.
 * `every` and `podsEvery` thin out a large cluster to the scrapes that a 30-day query looks at.
 */
export function* samples({ length = 30 * DAY, scale = 1, every = SCRAPE, podsEvery = every, morePods = 0, keeps = /./ } = {}) {
  for (let time = END - length; time <= END; time += every) {
    const state = stateAt(time, scale);
    const ofGroups = Object.entries(state?.sizes ?? {}).filter(([pool]) => pool !== 'control')
      .map(([pool, size]) => ['cluster_autoscaler_node_group_target_count', `node_group="${ groupOf(pool) }"`, size]);
    const lines = state ? [
      ...kubeStateLines({ ...state, running: state.running + morePods }, time % podsEvery === 0),
      ...ofGroups,
      ['cluster_autoscaler_last_activity', 'activity="main"', time / 1000],
    ] : [];

    yield instancesAt(time).flatMap((instance) => lines.filter(([name]) => keeps.test(name))
      .map(([name, labels, value]) => `${ name }{${ labels },instance="${ instance }"} ${ value } ${ (time - EARLY) / 1000 }\n`)).join('');
  }
}
