import { MAX_SIZE, MIN_SIZE } from '../../../../sandbox/world/names';
import { codes, describeOf, factsOf, scenario, situation } from '../../../../tests/support/builders';
import { followLiveCounts, reviewForm } from './formReview';
import { changesAsYaml, visibleManager } from './gitOps';
import { needsReleaseChoice, releaseEdit } from './hold';
import { exampleName, validateTemplate } from './naming';
import { readHoldNote, readPauseNote } from './notes';
import { planDraft } from './replan';
import { reviewDraft, warningsOf } from './review';

const workersOf = (snapshot) => describeOf(snapshot).configuredPools.find(({ name }) => name === 'workers');
const review = (snapshot, edit) => reviewDraft([workersOf(snapshot)], { [workersOf(snapshot).id]: edit })[0];
const written = ({ changes }) => Object.fromEntries(changes.map(({ path, value }) => [path.at(-1), value]));
const withWorkers = (fields) => situation(({ pool }) => Object.assign(pool('workers'), fields));

it('never writes a count that the new bounds contain', () => {
  expect(written(review(situation(), { min: '1', max: '9' }))).toEqual({ autoscalingMaxSize: 9 });
});

it('counts the effect from the machines that exist where the pool has drifted', () => {
  const snapshot = scenario('drift');

  snapshot.deployment('workers').spec.replicas = 6;
  expect(review(snapshot, { count: '4' }).effects).toEqual([{ code: 'remove-undrained', values: { from: 6, to: 4, count: 2 } }]);
  expect(codes(warningsOf(review(snapshot, { max: '9' })))).toEqual(['undrained']);
  expect(written(review(snapshot, { hold: 'hold' }))).toMatchObject({ autoscalingMinSize: 6, quantity: 6, autoscalingMaxSize: 6 });
});

it('edits bounds where a managed pool has them, and leaves none behind to take over', () => {
  const machineDeploymentAnnotations = { [MIN_SIZE]: '1', [MAX_SIZE]: '5' };
  const annotatedOnly = withWorkers({ machineDeploymentAnnotations, autoscalingMinSize: undefined, autoscalingMaxSize: undefined });

  expect(written(review(annotatedOnly, { max: '6' }))).toEqual({ [MAX_SIZE]: '6' });
  expect(Object.keys(written(review(withWorkers({ machineDeploymentAnnotations }), { enabled: false })))).toEqual([
    'autoscalingMinSize',
    'autoscalingMaxSize',
    MIN_SIZE,
    MAX_SIZE,
  ]);
});

it('ends a hold when the user gives the pool a range', () => {
  const held = withWorkers({
    autoscalingMaxSize:           1,
    machineDeploymentAnnotations: { 'autoscaler-ui/hold': '{"v":1,"min":1,"max":10,"heldAt":1}' },
  });

  expect(Object.keys(written(review(held, { max: '9' })))).toEqual(['autoscalingMaxSize', 'autoscaler-ui/hold']);
});

it('lets no fault in an untouched setting block a change of bounds', () => {
  const snapshot = withWorkers({ machineDeploymentAnnotations: { 'capacity.cluster-autoscaler.kubernetes.io/labels': 'a=b, c=d' } });

  expect([{ max: '9' }, { labels: 'a' }].map((edit) => codes(review(snapshot, edit).issues))).toEqual([[], ['not-labels']]);
});

it('empties an etcd pool only while the other one stays as it is', () => {
  const facts = factsOf(situation(({ pool }) => Object.assign(pool('batch'), { etcdRole: true, controlPlaneRole: true })));
  const [{ replan }] = planDraft(facts, { 'uid-1/control/nc-shop-control': { count: '0' } });

  expect(replan(facts.cluster.object).reliesOn).toContainEqual(['spec', 'rkeConfig', 'machinePools', 0, 'quantity']);
});

it('in Rancher’s form, checks the count of a pool that is not autoscaled too', () => {
  const control = (quantity) => [{ name: 'control', etcdRole: true, quantity }];

  expect([0, 'abc', 2].map((count) => codes(reviewForm(factsOf(situation()), control(3), control(count))[0].issues))).toEqual([
    ['last-of-role'],
    ['not-whole'],
    [],
  ]);
});

describe('planning again after a race', () => {
  function replanned(snapshot, edit, race) {
    const facts = factsOf(snapshot);
    const [{ replan }] = planDraft(facts, { [workersOf(snapshot).id]: edit });
    const object = structuredClone(facts.cluster.object);

    race(object.spec.rkeConfig.machinePools, object);

    return replan(object);
  }

  it('finds a pool that has moved', () => {
    expect(replanned(situation(), { max: '9' }, (pools) => pools.reverse()).changes).toEqual([
      { path: ['spec', 'rkeConfig', 'machinePools', 0, 'autoscalingMaxSize'], value: 9 },
    ]);
  });

  it.each([
    ['the count left the new bounds', { max: '2' }, (pools) => (pools[2].quantity = 3)],
    ['the number of machines to add changed', { count: '4' }, (pools) => (pools[2].quantity = 2)],
    ['the count to hold moved', { hold: 'hold' }, (pools) => (pools[2].quantity = 2)],
    ['the other bound changed', { max: '9' }, (pools) => (pools[2].autoscalingMinSize = 0)],
    ['the pool gained a role', { max: '9' }, (pools) => (pools[2].etcdRole = true)],
    ['the pool was removed', { max: '9' }, (pools) => pools.pop()],
    ['the pool was made anew', { max: '9' }, (pools) => (pools[2].machineConfigRef.name = 'other')],
    ['the cluster was made anew', { max: '9' }, (_pools, { metadata }) => (metadata.uid = 'other')],
  ])('asks the user when %s', (_case, edit, race) => expect(replanned(situation(), edit, race)).toBe('changed'));

  it('asks before a release overwrites bounds that were changed during the hold', () => {
    const held = withWorkers({
      autoscalingMaxSize:           1,
      machineDeploymentAnnotations: { 'autoscaler-ui/hold': '{"v":1,"min":1,"max":10,"heldAt":1}' },
    });
    const edit = releaseEdit(workersOf(held));

    expect(needsReleaseChoice(workersOf(held), edit)).toBe(false);
    expect(replanned(held, edit, (pools) => (pools[2].autoscalingMaxSize = 20))).toBe('changed');
    held.pool('workers').autoscalingMaxSize = 20;
    expect(needsReleaseChoice(workersOf(held), edit)).toBe(true);
  });
});

it('in Rancher’s form, follows a count that was left alone and warns of one that was not', () => {
  const pools = (...counts) => counts.map((quantity, index) => ({
    name:               `p${ index }`,
    quantity,
    autoscalingMinSize: 1,
    autoscalingMaxSize: 9,
    drainBeforeDelete:  true,
  }));
  const [saved, edited] = [pools(2, 2), pools(2, 5)];

  followLiveCounts(pools(3, 8), saved, edited);
  expect(edited).toEqual(pools(3, 5));
  expect(reviewForm(factsOf(situation()), saved, edited).map(({ issues }) => codes(issues))).toEqual([[], ['count-moved']]);
});

it('writes the change as YAML that cannot be applied by mistake', () => {
  expect(changesAsYaml([review(situation(), { enabled: false })], String)).toBe(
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

describe('naming templates', () => {
  const naming = { template: '', variables: { '.cluster.name': 'shop' } };

  it.each([
    ['{{.cluster.name}}.eu-{{ .random }}', undefined],
    ['web-{{.random}}', 'no-random'],
    ['{{ .machineSet.name }}-{{ .random }}', 'unknown-variable'],
    ['{{ .random }}-{{ .cluster.name', 'unclosed'],
    ['Web_{{ .random }}', 'not-dns'],
    ['{{ .random }}-', 'not-dns'],
    [`${ 'a'.repeat(250) }{{ .random }}`, 'too-long'],
  ])('%s gives %s', (template, code) => expect(validateTemplate(naming, template)?.code).toBe(code));

  it('shortens at 63', () => {
    expect(exampleName(naming, `${ 'a'.repeat(70) }-{{ .random }}`)).toEqual({ name: `${ 'a'.repeat(58) }xxxxx`, shortened: true });
  });
});

it('reads notes of format 1, and takes nonsense for none', () => {
  const pause = { by: 'admin', at: '2026-01-01T00:00:00Z', reason: 'why', replicas: 2, rollouts: ['md'] };

  expect(readPauseNote({ 'autoscaler-ui/pause': JSON.stringify({ v: 1, ...pause }) })).toEqual(pause);
  expect(
    ['{', JSON.stringify({ v: 2, ...pause }), '{"v":1,"by":"x","at":"never"}'].map((text) => readPauseNote({ 'autoscaler-ui/pause': text }),
    ),
  ).toEqual([null, null, null]);
  expect(readHoldNote({ 'autoscaler-ui/hold': '{"v":1,"min":-1,"max":2,"heldAt":1}' })).toBeNull();
});
