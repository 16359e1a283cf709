// Prometheus among a cluster's Services. It is known by what a Service selects, since its name follows the Helm release.
import type { Service } from '../kube/objects';

export const RANCHER_MONITORING = 'cattle-monitoring-system';

export interface Server {
  /** `<namespace>/<name>` */
  id: string;
  namespace: string;
  name: string;
  port: number;
  /** By default, kube-prometheus-stack takes only the rules and monitors that have its `release` label. */
  release?: string;
}

const RANCHERS_NAME = 'rancher-monitoring-prometheus';

export const RANCHERS_SERVER: Server = {
  id: `${ RANCHER_MONITORING }/${ RANCHERS_NAME }`, namespace: RANCHER_MONITORING, name: RANCHERS_NAME, port: 9090
};

const NAME_KEYS = ['app.kubernetes.io/name', 'app', 'name'];
const COMPONENT_KEYS = ['app.kubernetes.io/component', 'component'];
const OPERATOR_KEYS = ['operator.prometheus.io/name', 'prometheus'];
const WEB_PORTS = ['http-web', 'web', 'http'];
const USUAL_PORT = 9090;
/** The operator's own Service, for all the servers of a namespace. */
const GOVERNING = 'prometheus-operated';

/** The community chart once gave all its parts the same name, and told them apart by component. An agent answers no query. */
function selectsPrometheus({ spec }: Service): boolean {
  const selector = spec?.selector ?? {};
  const valueOf = (keys: string[]) => keys.map((key) => selector[key]).find(Boolean);
  const [name, component] = [NAME_KEYS, COMPONENT_KEYS].map(valueOf);

  return name
    ? name === 'prometheus' && ['server', 'prometheus', undefined].includes(component)
    : OPERATOR_KEYS.some((key) => key in selector);
}

function toServer({ metadata: { namespace = '', name, labels }, spec }: Service): Server[] {
  const ports = spec?.ports ?? [];
  const usual = ports.find(({ port, targetPort }) => port === USUAL_PORT || targetPort === USUAL_PORT);
  const web = usual ?? ports.find((port) => WEB_PORTS.includes(port.name ?? 'http'));

  // A Thanos sidecar's Service selects the same pods.
  return web && !name.includes('thanos')
    ? [{ id: `${ namespace }/${ name }`, namespace, name, port: web.port, release: labels?.release }]
    : [];
}

/** A project's Prometheus sees only that project. */
function rank({ namespace }: Server): number {
  return Number(namespace.startsWith('cattle-project-')) - Number(namespace === RANCHER_MONITORING);
}

/** The likeliest first. */
export function serversAmong(services: Service[]): Server[] {
  // In Rancher 2.15 that Service can be a proxy in front of the user's own Prometheus.
  const isRanchers = ({ metadata }: Service) => `${ metadata.namespace }/${ metadata.name }` === RANCHERS_SERVER.id;
  const all = services.filter((service) => selectsPrometheus(service) || isRanchers(service)).flatMap(toServer);
  const isDouble = ({ name, namespace }: Server) =>
    name === GOVERNING && all.some((one) => one.namespace === namespace && one.name !== name);

  return all.filter((server) => !isDouble(server)).sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id));
}
