import { load } from 'js-yaml';
import { codes } from '../../../../../tests/support/builders';
import { DAY } from '../../kube/duration';
import { obstaclesIn, releaseFor } from './obstacles';
import { recipeFor } from './recipe';

const WORKERS = { name: 'workers', workerRole: true, quantity: 1, dynamicSchemaSpec: '{}', hostnameLengthLimit: 0 };
const machine = (phase, spec) =>
  ({ metadata: { name: 'm', labels: { 'rke.cattle.io/rke-machine-pool-name': 'workers' } }, spec, status: { phase } });

const clusterWith = (pool, kubernetesVersion = 'v1.34.3+rke2r1') => ({
  kubernetesVersion,
  name:   'shop',
  object: { metadata: { name: 'shop', namespace: 'fleet-default' }, spec: { rkeConfig: { machinePools: [{ ...WORKERS, ...pool }] } } },
});

it.each([
  [[], clusterWith(), [machine('Running', { providerID: 'rke2://m' }), machine('Provisioning')]],
  [['erases'], clusterWith({ userdata: { inlineUserdata: 'x' } }), []],
  [['erases'], clusterWith({ fieldOfALaterRancher: 1 }), []],
  [['no-quantity'], clusterWith({ quantity: undefined }), []],
  [['long-name'], clusterWith({ name: 'w'.repeat(59) }), []],
  [['no-provider-id'], clusterWith(), [machine('Failed')]],
  [['no-release'], clusterWith({}, 'v1.99.0'), []],
  [['no-release'], clusterWith({}, null), []],
])('finds the obstacles %j', (expected, cluster, machines) => {
  expect(codes(obstaclesIn(cluster, machines))).toEqual(expected);
});

it.each([[90, '@weekly'], [7, '@daily'], [1, '@hourly']])('renews a token of %i days %s', (days, schedule) => {
  const cluster = clusterWith();
  const values = load(
    recipeFor(cluster, releaseFor(cluster), { serverUrl: 'https://r', shellImage: 's', tokenLifetime: days * DAY }).values,
  );

  expect([values.image.tag, values.extraObjects.at(-1).spec.schedule]).toEqual(['v1.34.5', schedule]);
});
