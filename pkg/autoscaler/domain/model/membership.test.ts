import { membershipOf } from './membership';

it.each([
  ['gke-demo-workers-5d3c2b1a-grp', true],
  ['b-workers-demo-k8s-local', false],
])('a node that is not named after the GCE group %s is known to be outside it: %s', (group, expected) => {
  const pool = { autoscaled: true, groupName: `https://www.googleapis.com/compute/v1/projects/p/zones/z/instanceGroups/${ group }` };

  expect(membershipOf([pool]).isOutside({ metadata: { name: 'n' }, spec: { providerID: 'gce://p/z/workers-x7k2' } })).toBe(expected);
});
