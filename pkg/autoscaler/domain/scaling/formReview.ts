// Rancher's own form has no draft: it edits copies of the pools. The draft is how they differ from the saved ones.
import type { RancherPool } from '../kube/clusterObjects';
import type { Facts } from '../model/facts';
import { applyChanges, type Path, valueAt } from '../model/patch';
import { type Address, hasBounds, type Pool, staleCopies } from '../model/pool';
import { sourceOf } from '../sources';
import { BOUND_FIELDS, hasBoundFields, toPool } from '../sources/rancherPools';
import { settingsOf, typedChanges } from './changes';
import { liveSize, liveValues, type PoolEdit, type PoolValues, SIZE_FIELDS } from './draft';
import { enforcement } from './effects';
import { type FormPools, poolNamed } from './formMerge';
import { isError } from './issues';
import { type PoolReview, reviewDraft } from './review';
import type { Issue } from './validateScaling';

export interface FormReview extends PoolReview {
  /** Where the pool's values are among the form's pools. */
  inForm: Address;
}

function withPools(facts: Facts, machinePools: RancherPool[]): Facts {
  const object = { metadata: facts.cluster.object.metadata, spec: { rkeConfig: { machinePools } }, writable: true };

  return { ...facts, cluster: { ...facts.cluster, object } };
}

/** The form's pool with the scaling that the server has for it, or none if it is new. */
function asSaved(pool: RancherPool, saved: RancherPool | undefined): RancherPool {
  const { quantity, autoscalingMinSize, autoscalingMaxSize, machineDeploymentAnnotations } = saved ?? {};

  return { ...pool, quantity, autoscalingMinSize, autoscalingMaxSize, machineDeploymentAnnotations };
}

/** Rancher's own fields leave a cleared bound as null, with its checkbox still ticked. */
const wasCleared = (pool: RancherPool, saved?: RancherPool): boolean =>
  BOUND_FIELDS.some((field) => pool[field] === null && saved?.[field] !== null);

/** What the form holds at the pool's address, where that differs from the pool. */
function editIn({ document, ...paths }: Address, pool: Pool, cleared: boolean): PoolEdit {
  const textAt = (path: Path) => String(valueAt(document, path) ?? '');
  const enabled = cleared || [paths.min, paths.max].some((path) => valueAt(document, path) !== undefined);
  const settings = settingsOf(pool).map((setting) => [setting, textAt([...paths.annotations, pool.provider.settings[setting] ?? ''])]);
  const inForm = {
    enabled,
    count: textAt(paths.count),
    ...enabled && { min: textAt(paths.min), max: textAt(paths.max), ...Object.fromEntries(settings) },
  };
  const saved = liveValues(pool);

  return Object.fromEntries(Object.entries(inForm).filter(([field, value]) => value !== saved[field as keyof PoolValues]));
}

/** The sizes that the user's entries replaced. */
function seenIn(base: Pool | undefined, edit: PoolEdit): PoolEdit {
  const entered = SIZE_FIELDS.filter((field) => field in edit);

  return base && entered.length ? { seen: Object.fromEntries(entered.map((field) => [field, liveSize(base, field)])) } : {};
}

const SECOND_AUTOSCALER: Issue = { field: 'max', code: 'second-autoscaler', severity: 'warning' };

/** A pool that does not autoscale, and did not, is Rancher's business alone. */
function issuesInForm({ pool, values, issues, touched }: PoolReview): Issue[] {
  if (!values.enabled && !hasBounds(pool)) {
    return [];
  }
  const drift = touched ? [] : enforcement(pool).slice(1);
  const ofDrift = drift.map(({ values }): Issue => ({ field: 'count', code: 'enforces', severity: 'warning', values }));

  return touched ? issues : [...issues.filter(isError), ...ofDrift];
}

/** `live` are the pools as the server has them now. */
export function reviewForm(facts: Facts, { base, edited }: FormPools, live: RancherPool[]): FormReview[] {
  // Chosen by the saved pools, or removing the last bounds would change where bounds go.
  const source = sourceOf(withPools(facts, live.length ? live : edited));
  const { object: document } = withPools(facts, edited).cluster;
  const ticksRanchersBox = edited.map((pool) => hasBoundFields(pool) && !hasBoundFields(poolNamed(live, pool) ?? { name: '' }));

  function poolsAsIn(saved: RancherPool[]): Pool[] {
    const known = withPools(facts, edited.map((pool) => asSaved(pool, poolNamed(saved, pool))));

    return source.pools(known).map((pool, index) => ({
      ...ticksRanchersBox[index] && pool.address?.boundsAreText ? toPool(known, index, 'fields', null) : pool,
      // While the user types, two pools can have one name.
      id: `${ index }/${ pool.id }`,
    }));
  }
  const [pools, basePools] = [poolsAsIn(live), poolsAsIn(base)];
  const addresses = pools.map(({ address }) => ({ ...address as Address, document }));
  const draft = Object.fromEntries(pools.map((pool, index) => {
    const saved = poolNamed(live, edited[index]);
    const edit = editIn(addresses[index], pool, wasCleared(edited[index], saved));

    return [pool.id, { ...edit, ...seenIn(saved && basePools[index], edit) }];
  }));

  return reviewDraft(pools, draft).map((review, index) => ({
    ...review,
    // Bounds that nothing reads may still be corrected or removed here.
    pool:   review.values.enabled ? { ...review.pool, readOnly: null } : review.pool,
    inForm: addresses[index],
    issues: [...issuesInForm(review), ...ticksRanchersBox[index] && source.kind === 'self-installed' ? [SECOND_AUTOSCALER] : []],
  }));
}

/** Writes what the user typed into the form's pool. What follows from it waits for `settleInPlace`. */
export function editInPlace({ pool, values, inForm }: FormReview, edit: PoolEdit): void {
  const editing = { pool, address: inForm, edit, values: { ...values, ...edit } };

  applyChanges(inForm.document, typedChanges(editing));
}

/** Just before saving: ends a hold or temporary bounds that the edit ends, and removes bounds that would be wrong after it. */
export function settleInPlace({ pool, values, changes, inForm }: FormReview): void {
  const bounds = { min: values.min.trim(), max: values.max.trim() };
  const stale = values.enabled ? staleCopies({ ...pool, address: inForm }, bounds) : [];
  const following = changes.filter(({ field }) => field === 'hold' || field === 'temporary' || field === 'leftover');

  applyChanges(inForm.document, following);
  applyChanges(inForm.document, stale.map((path) => ({ path, value: undefined })));
}
