// Rancher's form with and without the extension: for pools that do not autoscale, the outcome is the same.
import fc from 'fast-check';
import { addScenario } from '../../sandbox/fleet';
import { CLUSTER_LIST } from '../../sandbox/server';
import { poolsOf } from '../../sandbox/types';
import { editCluster, scalePool } from '../../sandbox/world/controllers';
import { expect, test } from './support/fixtures';

const size = fc.integer({ min: 0, max: 9 });
const sometimes = (arbitrary) => fc.option(arbitrary, { freq: 3, nil: undefined });
const anyCase = fc.record({
  typed:   sometimes(size),
  theirs:  sometimes(size),
  pool:    fc.constantFrom('workers', 'control'),
  viaYaml: fc.boolean(),
});

const CASES = [
  { typed: 5, theirs: 9, pool: 'workers', viaYaml: false },
  { typed: 3, pool: 'workers', viaYaml: true },
  ...fc.sample(anyCase, { seed: 20260821, numRuns: 4 }),
];

/** Half of the cases have an autoscaled pool beside the ones that are edited. */
function addCluster(world, name, isMixed) {
  addScenario(world, 'manual', name);
  if (isMixed) {
    editCluster(world, name, ([batch]) => Object.assign(batch, { autoscalingMinSize: 1, autoscalingMaxSize: 3 }));
  }
}

async function outcomeOf(dashboard, name, { typed, theirs, pool, viaYaml }) {
  const { page, world } = dashboard;

  await dashboard.go(`${ CLUSTER_LIST }/fleet-default/${ name }?mode=edit`);
  const count = (await dashboard.formPool(pool)).getByTestId('machine-pool-quantity-input');

  await count.fill(String(typed ?? await count.inputValue()));
  await count.blur();
  if (theirs !== undefined) {
    scalePool(world, name, pool, theirs);
  }
  if (viaYaml) {
    await dashboard.editAsYaml();
    await dashboard.backToForm();
  }
  await dashboard.settle();
  // Rancher itself disables Save for a count of 0 on the only control plane pool.
  const maySave = await page.getByTestId('rke2-custom-create-save').isEnabled();

  if (maySave) {
    await dashboard.saveForm();
    await expect(dashboard.formErrors().or(page.getByRole('heading', { name: 'Clusters', exact: true })).first()).toBeVisible();
  }
  const errors = await dashboard.formErrors().allInnerTexts();

  await dashboard.go('/dashboard/about');

  return { maySave, errors, pools: poolsOf(world.cluster(name)) };
}

for (const isMixed of [false, true]) {
  test(`the form is the same without us, ${ isMixed ? 'beside an autoscaled pool' : 'where no pool autoscales' }`, async({ start }) => {
    const cases = CASES.filter((_, index) => index < 2 || index % 2 === Number(isMixed));
    const outcomes = [];

    test.slow();
    for (const options of [{ extension: undefined }, {}]) {
      const dashboard = await start([], options);

      dashboard.expectedErrors.push(/CreateEditView mixin failed to save/, /status of 409/, /WebSocket/);
      cases.forEach((_, index) => addCluster(dashboard.world, `case-${ index }`, isMixed));
      outcomes.push([]);
      for (const [index, one] of cases.entries()) {
        outcomes.at(-1).push(await outcomeOf(dashboard, `case-${ index }`, one));
      }
    }
    const [without, withUs] = outcomes;

    expect(withUs).toEqual(without);
    expect(without.slice(0, 2).map(({ errors, pools }) => [errors.length, pools[2].quantity])).toEqual([[1, 9], [0, 3]]);
  });
}
