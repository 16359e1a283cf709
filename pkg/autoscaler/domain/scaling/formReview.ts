// Rancher's own form edits copies of the pools. Its draft is how they differ from the saved ones, and is reviewed as the dialog's is.
import { uniqueBy } from '../collections';
import type { RancherPool } from '../kube/clusterObjects';
import type { Facts } from '../model/facts';
import { applyChanges, type Change, type Path, valueAt } from '../model/patch';
import { type Address, hasBounds, machinesIn, type Pool, staleCopies } from '../model/pool';
import { autoscales } from '../model/providers';
import { sourceOf } from '../sources';
import { BOUND_FIELDS, hasBoundFields, toPool } from '../sources/rancherPools';
import { settingsOf, typedChanges } from './changes';
import { liveValues, type PoolEdit, type PoolValues, valuesOf, withChange } from './draft';
import { enforcement } from './effects';
import { SIZE_FIELDS } from './fields';
import { followLive, type FormPools, poolNamed } from './formMerge';
import { TURNED_OFF } from './issues';
import { storedValues } from './overwrites';
import { type PoolReview, reviewDraft } from './review';
import type { Issue } from './validateScaling';

/** The part of an edit that the form has no field for. */
export type Intent = Pick<PoolEdit, 'term' | 'temporary' | 'countSeen'>;

export interface FormState extends FormPools {
  /** As the server has them now. */
  live: RancherPool[];
  /** Each as the user saw it when they began to edit it. */
  began: RancherPool[];
  /** By name, for each pool that was edited in our tab. */
  intents: ReadonlyMap<string, Intent>;
  /** The pools come from YAML, where no field has checked any of them. */
  isYaml?: boolean;
}

export interface FormReview extends PoolReview {
  /** Where the pool's values are among the form's pools. Null for a pool that the user has removed. */
  inForm: Address | null;
  isNew: boolean;
  isEditedInTab: boolean;
}

const REMOVAL: PoolEdit = { enabled: false, count: '0' };
const UNREVIEWED = { issues: [], changes: [], effects: [] };
const SECOND_AUTOSCALER: Issue = { field: 'max', code: 'second-autoscaler', severity: 'warning' };

function withPools(facts: Facts, machinePools: RancherPool[]): Facts {
  const object = { metadata: facts.cluster.object.metadata, spec: { rkeConfig: { machinePools } }, writable: true };

  return { ...facts, cluster: { ...facts.cluster, object } };
}

/** The form's pool with the scaling that the server has for it. A new one has no machines yet. */
function asSaved(pool: RancherPool, saved: RancherPool | undefined): RancherPool {
  const unborn: Partial<RancherPool> = { quantity: 0, drainBeforeDelete: pool.drainBeforeDelete };
  const { quantity, drainBeforeDelete, autoscalingMinSize, autoscalingMaxSize, machineDeploymentAnnotations } = saved ?? unborn;

  return { ...pool, quantity, drainBeforeDelete, autoscalingMinSize, autoscalingMaxSize, machineDeploymentAnnotations };
}

/** Rancher's own fields leave a cleared bound as null, with its checkbox still ticked. */
const wasCleared = (pool: RancherPool, saved?: RancherPool): boolean =>
  BOUND_FIELDS.some((field) => pool[field] === null && saved?.[field] !== null);

function valuesIn({ document, ...paths }: Address, pool: Pool, cleared: boolean): Partial<PoolValues> {
  const textAt = (path: Path) => String(valueAt(document, path) ?? '');
  const enabled = cleared || [paths.min, paths.max].some((path) => valueAt(document, path) !== undefined);
  const settings = settingsOf(pool).map((setting) => [setting, textAt([...paths.annotations, pool.provider.settings[setting] ?? ''])]);

  return {
    enabled,
    count:  textAt(paths.count),
    drains: !!paths.drains && !!valueAt(document, paths.drains),
    ...enabled && { min: textAt(paths.min), max: textAt(paths.max), ...Object.fromEntries(settings) },
  };
}

/** Restore has written its sizes into the form, so from then on the form's sizes stand. */
function editOf(inForm: Partial<PoolValues>, pool: Pool, intent: Intent = {}): PoolEdit {
  const saved = liveValues(pool);
  const isRestored = (field: string) => intent.temporary === 'restore' && SIZE_FIELDS.some((size) => size === field);
  const changed = Object.entries(inForm).filter(([field, value]) => value !== saved[field as keyof PoolValues] || isRestored(field));

  return { ...Object.fromEntries(changed), ...intent };
}

/** They were typed before someone else turned autoscaling off. */
function hasHiddenSettings({ pool, values }: PoolReview, inForm: Address | null): boolean {
  const differs = (key: string) => !!inForm && valueAt(inForm.document, [...inForm.annotations, key]) !== pool.annotations[key];

  return !values.enabled && !hasBounds(pool) && Object.values(pool.provider.settings).some(differs);
}

/** Saving the form writes the cluster, and so sets off its drift, also where no pool was edited. */
function withDrift(review: PoolReview): PoolReview {
  const effects = review.touched ? [] : enforcement(review.pool);
  const drift = effects.slice(1).map(({ values }): Issue => ({ field: 'count', code: 'enforces', severity: 'warning', values }));

  return effects.length ? { ...review, effects, issues: [...review.issues, ...drift] } : review;
}

/** A pool that does not autoscale, and is edited only in Rancher's own fields, is saved as it would be without us. */
export function isOurs({ base, edited, live, intents, isYaml }: FormState, pool: RancherPool): boolean {
  const versions = [base, edited, live].flatMap((pools) => poolNamed(pools, pool) ?? []);
  const isUnchecked = isYaml || !poolNamed(live, pool);

  return intents.has(pool.name) || (isUnchecked ? [...base, ...edited, ...live] : versions).some(autoscales);
}

/** One for each of the form's pools, and then one for each pool that the user has removed. */
export function reviewForm(facts: Facts, state: FormState): FormReview[] {
  const { base, edited, began, intents } = state;
  const live = state.live.map((pool) => (isOurs(state, pool) ? pool : poolNamed(base, pool) ?? pool));
  // Chosen by the saved pools, or removing the last bounds would change where bounds go.
  const source = sourceOf(withPools(facts, live.length ? live : edited));
  const { object: document } = withPools(facts, edited).cluster;
  const removed = live.filter((pool) => poolNamed(base, pool) && !poolNamed(edited, pool));
  const all = [...edited, ...removed];
  const ticksRanchersBox = all.map((pool) => hasBoundFields(pool) && !hasBoundFields(poolNamed(live, pool) ?? { name: '' }));

  function poolsAsIn(saved: RancherPool[]): Pool[] {
    const known = withPools(facts, all.map((pool) => asSaved(pool, poolNamed(saved, pool))));

    return source.pools(known).map((pool, index) => {
      const placed = ticksRanchersBox[index] && pool.address?.boundsAreText ? toPool(known, index, 'fields', null) : pool;
      // While the user types, two pools can have one name.
      const isFirstOfName = poolNamed(all, all[index]) === all[index];

      return isFirstOfName ? placed : { ...placed, id: `${ placed.id }/${ index }` };
    });
  }

  const [pools, basePools, firstSeen] = [live, base, began].map(poolsAsIn);
  const addresses = pools.map(({ address }, index) => (index < edited.length ? { ...address as Address, document } : null));

  function editAt(index: number): PoolEdit {
    const [pool, address, saved] = [pools[index], addresses[index], poolNamed(live, all[index])];
    const { countSeen = machinesIn(basePools[index]), ...intent } = intents.get(pool.name) ?? {};
    const edit = address ? editOf(valuesIn(address, pool, wasCleared(all[index], saved)), pool, intent) : REMOVAL;

    return { ...edit, began: storedValues(firstSeen[index]), ...'count' in edit && { countSeen } };
  }

  const reviews = reviewDraft(pools, Object.fromEntries(pools.map(({ id }, index) => [id, editAt(index)])));
  const losesSettings = (index: number) => hasBounds(firstSeen[index]) && hasHiddenSettings(reviews[index], addresses[index]);
  const inScope = reviews.map((review, index) => (isOurs(state, all[index]) ? withDrift(review) : { ...review, ...UNREVIEWED }));

  return inScope.map((review, index) => ({
    ...review,
    // Bounds that nothing reads may still be corrected or removed here.
    pool:          review.values.enabled ? { ...review.pool, readOnly: null } : review.pool,
    inForm:        addresses[index],
    isNew:         !poolNamed(live, all[index]),
    isEditedInTab: intents.has(review.pool.name),
    issues:        [
      ...review.issues,
      ...ticksRanchersBox[index] && source.kind === 'self-installed' ? [SECOND_AUTOSCALER] : [],
      ...losesSettings(index) ? [TURNED_OFF] : [],
    ],
  }));
}

/** Writes what the user entered into the form's pool, and returns the rest of their edit. */
export function editInForm(state: FormState, { pool, edit, inForm }: FormReview, change: PoolEdit): Intent {
  const next = withChange(pool, edit, change);
  const { term, temporary, countSeen } = next;
  // A field that the change takes out of the edit has to get its saved value back.
  const both = { ...edit, ...next };

  // Otherwise, typing the value that the form opened with would pass for leaving the field alone.
  followLive(state, state.live.filter(({ name }) => name === pool.name), { overriding: true });
  if (inForm) {
    applyChanges(inForm.document, typedChanges({ pool, address: inForm, edit: both, values: valuesOf(pool, next) }));
  }

  return { ...term && { term }, ...temporary && { temporary }, ...countSeen !== undefined && { countSeen } };
}

/** Settings that were typed before autoscaling was turned off are out of sight, and are not saved. */
function hiddenSettingsUndone({ pool, values, isEditedInTab }: FormReview, { annotations }: Address): Change[] {
  const keys = isEditedInTab && !values.enabled ? Object.values(pool.provider.settings) : [];

  return keys.map((key) => ({ path: [...annotations, key], value: pool.annotations[key] }));
}

/** What follows from the edit: our notes, and bounds that would be wrong after it. For the copy that is sent, since a save can fail. */
export function followingChanges(review: FormReview): Change[] {
  const { pool, values, changes, inForm } = review;
  const bounds = { min: values.min.trim(), max: values.max.trim() };
  const stale = values.enabled ? staleCopies({ ...pool, address: inForm }, bounds) : [];
  const implied = changes.filter(({ field }) => field === 'hold' || field === 'temporary' || field === 'leftover');
  const all = inForm ? [...implied, ...stale.map((path) => ({ path, value: undefined })), ...hiddenSettingsUndone(review, inForm)] : [];

  return uniqueBy(all, ({ path }) => path.join());
}
