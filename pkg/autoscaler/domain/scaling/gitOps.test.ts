import { describeOf, situation } from '../../../../tests/support/builders';
import { changesAsYaml, visibleManager } from './gitOps';
import { reviewDraft } from './review';

it('writes the change as YAML that cannot be applied by mistake', () => {
  const workers = describeOf(situation()).configuredPools.at(-1);

  expect(changesAsYaml(reviewDraft([workers], { [workers.id]: { enabled: false } }), String)).toBe(
    '# Cluster/fleet-default/shop\nspec:\n  rkeConfig:\n    machinePools:\n      - name: workers\n        autoscalingMinSize: null\n        autoscalingMaxSize: null\n',
  );
});

it.each([
  ['Fleet', { annotations: { 'objectset.rio.cattle.io/id': 'x', 'meta.helm.sh/release-name': 'x' } }],
  ['Helm', { labels: { 'app.kubernetes.io/managed-by': 'Helm' } }],
  ['Argo CD', { annotations: { 'argocd.argoproj.io/tracking-id': 'x' } }],
  ['Terraform', { managedFields: [{ manager: 'terraform-provider-rancher2' }] }],
  [null, { annotations: { 'objectset.rio.cattle.io/id': 'x' }, managedFields: [{ manager: 'rancher' }] }],
])('sees %s as the manager', (manager, metadata) => expect(visibleManager({ metadata })).toBe(manager));
