import { pod } from '../../../../tests/support/madeUp';
import { ClusterSnapshot } from './clusterSnapshot';

function classesOf(sizes) {
  const cluster = new ClusterSnapshot({});

  return sizes.map((cpu, index) => cluster.podInfo(pod(`web-${ index }`, { cpu })).podClass);
}

it('judges two sizes of one workload once each, however they are mixed', () => {
  expect(classesOf(['1', '2', '1', '2', '2', '1']).map(({ id }) => id)).toEqual([0, 1, 0, 1, 1, 0]);
});

it('gives each pod its own requests where a workload has many sizes', () => {
  const cores = [1, 2, 3, 4, 5, 1, 5, 2];

  expect(classesOf(cores.map(String)).map(({ requests }) => requests.cpu / 1000)).toEqual(cores);
});
