import { serversAmong } from './servers';

const service = (id, selector, ports, labels) => ({
  metadata: { namespace: id.split('/')[0], name: id.split('/')[1], labels },
  spec:     { selector, ports },
});
const OPERATED = { 'app.kubernetes.io/name': 'prometheus', 'operator.prometheus.io/name': 'x' };
const WEB = [{ name: 'http-web', port: 9090, targetPort: 9090 }, { name: 'reloader-web', port: 8080 }];
const COMMUNITY = [{ name: 'http', port: 80, targetPort: 9090 }];
const found = (...services) => serversAmong(services).map(({ id, port }) => `${ id }:${ port }`);

it.each([
  [
    'Rancher Monitoring',
    service('cattle-monitoring-system/rancher-monitoring-prometheus', OPERATED, [{ port: 9090, targetPort: 8081 }]),
    9090,
  ],
  ['kube-prometheus-stack', service('ops/any-name', OPERATED, WEB), 9090],
  [
    'the community chart',
    service('ops/p-server', { 'app.kubernetes.io/name': 'prometheus', 'app.kubernetes.io/component': 'server' }, COMMUNITY),
    80,
  ],
  ['its older labels', service('ops/p-server', { app: 'prometheus', component: 'server' }, COMMUNITY), 80],
  ['the operator’s example', service('ops/main', { prometheus: 'main' }, [{ name: 'web', port: 9091 }]), 9091],
  ['the operator’s own Service, alone', service('ops/prometheus-operated', OPERATED, WEB), 9090],
])('finds %s', (_name, one, port) => expect(serversAmong([one])).toMatchObject([{ name: one.metadata.name, port }]));

it.each([
  ['an agent', service('ops/agent', { ...OPERATED, 'app.kubernetes.io/name': 'prometheus-agent' }, WEB)],
  ['the operator', service('ops/prometheus-operator', { app: 'kube-prometheus-stack-operator' }, COMMUNITY)],
  ['an older chart’s Alertmanager', service('ops/prometheus-alertmanager', { app: 'prometheus', component: 'alertmanager' }, COMMUNITY)],
  ['a Thanos sidecar', service('ops/x-thanos-discovery', OPERATED, [{ name: 'http', port: 10902 }])],
  ['a Service without a selector', service('ops/prometheus', undefined, WEB)],
])('passes over %s', (_name, one) => expect(found(one)).toEqual([]));

it('lists each server once, Rancher’s first and a project’s last', () => {
  const ids = ['cattle-project-p-1/p', 'a/p', 'cattle-monitoring-system/prometheus-operated', 'cattle-monitoring-system/p'];

  expect(found(...ids.map((id) => service(id, OPERATED, WEB))))
    .toEqual(['cattle-monitoring-system/p:9090', 'a/p:9090', 'cattle-project-p-1/p:9090']);
});
