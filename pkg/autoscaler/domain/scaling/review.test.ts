import { MAX_SIZE, MIN_SIZE, RANCHER_MAX_SIZE, RANCHER_MIN_SIZE } from '../../../../sandbox/world/names';
import { codes, describeOf, factsOf, installation, scenario, situation } from '../../../../tests/support/builders';
import { toggleEdit, valuesOf } from './draft';
import { changesAsHcl, hasHclForm } from './gitOps';
import { needsReleaseChoice, RELEASE, releaseTo } from './hold';
import { driftOnSwitch, pauseCaveats } from './pausing';
import { nextWrite } from './plan';
import { planDraft } from './planDraft';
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

it('previews what a write does to a drifted pool that was left alone, also for a pause', () => {
  const snapshot = scenario('drift');

  snapshot.deployment('workers').spec.replicas = 6;
  const { configuredPools: pools } = describeOf(snapshot);
  const [untouched, withBatch] = [{}, { [pools[0].id]: { max: '9' } }].map((draft) => reviewDraft(pools, draft).at(-1));

  expect([untouched.effects, warningsOf(untouched)]).toEqual([[], []]);
  expect([withBatch.changes, codes(withBatch.effects), codes(warningsOf(withBatch))]).toEqual([
    [],
    ['enforce', 'remove-undrained'],
    ['undrained'],
  ]);
  expect(driftOnSwitch(describeOf(snapshot))).toEqual([{ pool: 'workers', from: 6, to: 3 }]);
});

it('asks again where a drifted pool’s loss of machines shows only as the write is planned', () => {
  const snapshot = scenario('drift');

  snapshot.deployment('workers').spec.replicas = 6;
  const facts = factsOf(snapshot);
  const { object } = facts.cluster;
  const metadata = { ...object.metadata, managedFields: undefined };
  const blind = { ...facts, cluster: { ...facts.cluster, object: { ...object, metadata } } };
  const draft = { [describeOf(snapshot).configuredPools[0].id]: { max: '9' } };

  expect([blind, facts].map((seen) => planDraft(seen, draft)[0].replan(object))).toMatchObject(['changed', { changes: [{ value: 9 }] }]);
});

it('leaves another provider’s bounds alone when a pool is turned on and off again', () => {
  const snapshot = withWorkers({
    autoscalingMinSize:           undefined,
    autoscalingMaxSize:           undefined,
    machineDeploymentAnnotations: { [RANCHER_MIN_SIZE]: '1', [RANCHER_MAX_SIZE]: '4' },
  });

  expect(review(snapshot, { enabled: false, min: '1', max: '3' }).changes).toEqual([]);
});

it('says that a second autoscaler ignores Rancher’s pause', () => {
  const caveats = (replicas) =>
    pauseCaveats(describeOf(situation(), { installations: [installation({ byRancher: true }), installation({ replicas })] }));

  expect([1, 0].map(caveats).map(codes)).toEqual([['other-autoscaler'], []]);
});

it('saves the native pool that grows before the one that shrinks', () => {
  const facts = factsOf(scenario('native'));
  const [first, second] = describeOf(scenario('native')).configuredPools;
  const order = (shrinks, grows) =>
    planDraft(facts, { [shrinks.id]: { enabled: false, count: '0' }, [grows.id]: { count: '3' } }).map(({ target }) => target.name);

  expect([order(first, second), order(second, first)]).toEqual([[second.name, first.name], [first.name, second.name]]);
});

it('takes null bounds for none', () => {
  const snapshot = scenario('own-rancher');

  Object.assign(snapshot.pool('workers'), { autoscalingMinSize: null, autoscalingMaxSize: null });
  expect([describeOf(snapshot).kind, workersOf(snapshot).bounds]).toEqual(['self-installed', { min: '1', max: '4' }]);
});

it('writes no bounds that the running autoscaler does not read, but removes them', () => {
  const snapshot = scenario('own-rancher');

  snapshot.pool('workers').machineDeploymentAnnotations = { [MIN_SIZE]: '1', [MAX_SIZE]: '4' };
  expect([{ max: '9' }, { count: '2' }, { enabled: false }].map((edit) => codes(review(snapshot, edit).issues))).toEqual([
    ['unread'],
    [],
    [],
  ]);
});

it('turns off the bounds of both providers', () => {
  const snapshot = scenario('own-rancher');

  Object.assign(snapshot.pool('workers').machineDeploymentAnnotations, { [MIN_SIZE]: '1', [MAX_SIZE]: '4' });
  expect(Object.keys(written(review(snapshot, { enabled: false })))).toEqual([RANCHER_MIN_SIZE, RANCHER_MAX_SIZE, MIN_SIZE, MAX_SIZE]);
});

it('warns where turning a pool off takes the autoscaler from another', () => {
  const annotated = {
    autoscalingMinSize:           undefined,
    autoscalingMaxSize:           undefined,
    machineDeploymentAnnotations: { [MIN_SIZE]: '1', [MAX_SIZE]: '5' },
  };
  const warnings = (snapshot) => {
    const { configuredPools: pools } = describeOf(snapshot);

    return codes(warningsOf(reviewDraft(pools, { [pools[0].id]: { enabled: false } })[0]));
  };

  expect([withWorkers(annotated), situation()].map(warnings)).toEqual([['uninstalls'], []]);
});

it('promises to keep the machines only where the count stays', () => {
  expect(['1', '3'].map((count) => review(situation(), { enabled: false, count }).effects[0].values.keeps)).toEqual(['true', 'false']);
});

it('proposes bounds around a count that was just typed', () => {
  const pool = workersOf(scenario('manual'));

  expect(toggleEdit(pool, valuesOf(pool, { count: '8' }), true)).toEqual({ enabled: true, min: '4', max: '16' });
});

it('restores a held pool whose bounds were removed, or leaves it without', () => {
  const snapshot = withWorkers({
    autoscalingMinSize:           undefined,
    autoscalingMaxSize:           undefined,
    machineDeploymentAnnotations: { 'autoscaler-ui/hold': '{"v":1,"min":1,"max":10,"heldAt":1}' },
  });

  expect(written(review(snapshot, RELEASE))).toMatchObject({ autoscalingMinSize: 1, autoscalingMaxSize: 10 });
  expect(codes(review(snapshot, releaseTo({})).effects)).toEqual(['end-hold']);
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

it.each([
  ['a pause', [], 'changed'],
  ['a pause for which the drift was shown', [{ pool: 'workers', from: 1, to: 3 }], 'written'],
  ['a pause for which other drift was shown', [{ pool: 'workers', from: 2, to: 3 }], 'changed'],
])('holds %s to the drift that it sets off', (_case, accepts, expected) => {
  const { facts, pause: { control } } = describeOf(scenario('drift'));
  const write = nextWrite({ target: control.target, accepts, replan: (object) => control.pause(object, {}) }, facts, facts.cluster.object);

  expect(write.changes ? 'written' : write).toBe(expected);
});

it('removes Rancher’s copies of the bounds with any edit that leaves them wrong', () => {
  const copied = (max) => withWorkers({ machineDeploymentAnnotations: { [MIN_SIZE]: '1', [MAX_SIZE]: max } });
  const removes = (snapshot, edit) => MAX_SIZE in written(review(snapshot, edit));

  expect([{ max: '9' }, { hold: 'hold' }, { count: '2' }].map((edit) => removes(copied('4'), edit))).toEqual([true, true, false]);
  expect(codes(review(copied('6'), { tidy: true }).effects)).toEqual(['tidy']);
});

it('does not hold a pool that no longer autoscales', () => {
  expect(review(scenario('manual'), { hold: 'hold' })).toMatchObject({ changes: [], issues: [{ code: 'cannot-hold' }] });
});

it('says that turning off the last pool uninstalls the autoscaler', () => {
  const { configuredPools: pools } = describeOf(situation());
  const effects = (...off) => reviewDraft(pools, Object.fromEntries(off.map((index) => [pools[index].id, { enabled: false }])))
    .flatMap((one) => codes(one.effects));

  expect([effects(0), effects(0, 2)]).toEqual([['disable'], ['disable', 'disable', 'uninstall']]);
});

it('drains the machines that it removes once the pool is set to', () => {
  const { effects, issues, ...rest } = review(withWorkers({ quantity: 3 }), { count: '1', drains: true });

  expect([codes(effects), issues, written(rest)]).toEqual([['drains', 'remove'], [], { quantity: 1, drainBeforeDelete: true }]);
});

it.each([
  [{ cpu: '8Gi' }, ['not-cpu']],
  [{ cpu: '3500m' }, []],
  [{ gpuCount: '1' }, ['gpu-needs-type']],
  [{ gpuType: 'amd.com/gpu' }, ['gpu-needs-count']],
  [{ gpuCount: '1', gpuType: 'amd.com/gpu' }, []],
])('judges the capacity %j', (edit, expected) => expect(codes(review(situation(), edit).issues)).toEqual(expected));

it('asks for capacity only where the edit brings the minimum of 0, and no template may state it', () => {
  const machineConfigRef = { apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta2', name: 'aws' };
  const issues = (fields, edit) => review(withWorkers(fields), edit).issues
    .filter(({ code }) => code.includes('capacity'))
    .map(({ code, severity }) => `${ severity } ${ code }`);

  expect(issues({}, { min: '0' })).toEqual(['error needs-capacity']);
  expect(issues({ machineConfigRef }, { min: '0' })).toEqual(['warning capacity-unknown']);
  expect(issues({ autoscalingMinSize: 0 }, { max: '9' })).toEqual([]);
});

it('gives bounds that are annotations as HCL, in which no text is a template', () => {
  const snapshot = scenario('own-rancher');

  snapshot.pool('workers').machineDeploymentAnnotations.note = '${' + 'x}';
  expect([situation(), snapshot].map((one) => hasHclForm(review(one, { max: '9' })))).toEqual([false, true]);
  expect(changesAsHcl([review(snapshot, { max: '9' })], 'Heading').split('\n')).toEqual([
    '# Heading',
    'machine_pools {',
    '  name                = "workers"',
    '  drain_before_delete = false',
    '  annotations = {',
    `    "${ RANCHER_MIN_SIZE }" = "1"`,
    `    "${ RANCHER_MAX_SIZE }" = "9"`,
    '    "note" = "$${' + 'x}"',
    '  }',
    '}',
    '',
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
      { field: 'max', path: ['spec', 'rkeConfig', 'machinePools', 0, 'autoscalingMaxSize'], value: 9 },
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
    const edit = RELEASE;

    expect(needsReleaseChoice(workersOf(held), edit)).toBe(false);
    expect(replanned(held, edit, (pools) => (pools[2].autoscalingMaxSize = 20))).toBe('changed');
    held.pool('workers').autoscalingMaxSize = 20;
    expect(needsReleaseChoice(workersOf(held), edit)).toBe(true);

    const chosen = { ...edit, chosenOver: workersOf(held).bounds };

    expect(needsReleaseChoice(workersOf(held), chosen)).toBe(false);
    held.pool('workers').autoscalingMaxSize = 30;
    expect(needsReleaseChoice(workersOf(held), chosen)).toBe(true);
  });
});
