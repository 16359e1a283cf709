// Rancher's own form has no draft: its pools are edited in place, and compared with the pools as saved.
import type { RancherPool } from '../kube/clusterObjects';
import { sourceOf } from '../sources';
import { BOUND_FIELDS } from '../sources/rancherPools';
import { type Facts, hasBounds, type Pool } from '../sources/source';
import { type PoolEdit, valuesOf } from './draft';
import { applyChange } from './patch';
import { editedChanges, findIssues, isError, type PoolReview } from './review';
import { surroundingsOf } from './surroundings';

/** A pool as the server has it, and the count that the user saw when they entered another. */
export type SavedPool = RancherPool & { countSeen?: number | null };

const withPools = (facts: Facts, machinePools: RancherPool[]): Facts => ({
  ...facts,
  cluster: { ...facts.cluster, object: { metadata: facts.cluster.object.metadata, spec: { rkeConfig: { machinePools } }, writable: true } },
});

/** Rancher's own fields leave a cleared bound as null, with its checkbox still ticked. */
const wasCleared = (pool: RancherPool, stored?: RancherPool): boolean =>
  BOUND_FIELDS.some((field) => pool[field] === null && stored?.[field] !== null);

/** Bounds that have not been saved shadow no others yet. */
const asShadowing = (pool: Pool, old?: Pool): Pool =>
  old && hasBounds(old) ? pool : { ...pool, address: pool.address && { ...pool.address, shadowed: [] } };

/** A pool that is not and was not autoscaled gets no warnings, and errors only once it is changed. */
export function reviewForm(facts: Facts, saved: SavedPool[], edited: RancherPool[]): PoolReview[] {
  // Chosen by the saved pools, or removing the last bounds would change where bounds go.
  const source = sourceOf(withPools(facts, saved.length ? saved : edited));
  const before = new Map(source.pools(withPools(facts, saved)).map((pool) => [pool.name, pool]));
  const pools = source.pools(withPools(facts, edited));
  const around = surroundingsOf(pools, {});

  return pools.map((inForm, index) => {
    const old = before.get(inForm.name);
    const stored = saved.find(({ name }) => name === inForm.name);
    // A count that the user has typed differs from the MachineDeployment's too, and is no drift.
    const pool = { ...asShadowing(inForm, old), replicas: old?.count === inForm.count ? old.replicas : null };
    const values = { ...valuesOf(pool), enabled: hasBounds(pool) || wasCleared(edited[index], stored) };
    const touched =
      !old || JSON.stringify([valuesOf(old), old.etcd, old.controlPlane]) !== JSON.stringify([values, pool.etcd, pool.controlPlane]);
    const { count = null, replicas = null, bounds = {}, annotations = {} } = old ?? {};
    const asSaved = { ...pool, count, replicas, bounds, annotations };
    const found = findIssues(asSaved, values, { ...around(pool, old), countSeen: stored?.countSeen });
    const isAutoscaled = values.enabled || hasBounds(asSaved);

    // Bounds that nothing reads may still be mended or removed here.
    return {
      pool:    values.enabled ? { ...pool, readOnly: null } : pool,
      values,
      touched,
      issues:  touched && isAutoscaled ? found : found.filter((issue) => isError(issue) && (touched || isAutoscaled)),
      changes: [],
      effects: [],
    };
  });
}

export function editInPlace({ pool, values }: { pool: Pool; values: PoolReview['values'] }, edit: PoolEdit): void {
  const { address } = pool;

  if (address) {
    editedChanges(pool, address, edit, { ...values, ...edit }).forEach(([, change]) => applyChange(address.document, change));
  }
}

/** Moves each count that the user has left alone to the live one, in the form's pools and in the baseline. */
export function followLiveCounts(live: RancherPool[], saved: SavedPool[], edited: RancherPool[]): void {
  for (const baseline of saved) {
    const [now, inForm] = [live, edited].map((pools) => pools.find(({ name }) => name === baseline.name));

    if (now && inForm && inForm.quantity === baseline.quantity) {
      inForm.quantity = now.quantity;
    } else if (now && inForm && now.quantity !== baseline.quantity) {
      baseline.countSeen ??= baseline.quantity;
    }
    baseline.quantity = (now ?? baseline).quantity;
  }
}

/** The pools that someone else has added or removed since the form opened. Saving it would take that back. */
export function undoneBySaving(live: RancherPool[], saved: RancherPool[], edited: RancherPool[]): string[] {
  const [now, before, inForm] = [live, saved, edited].map((pools) => new Set(pools.map(({ name }) => name)));

  return [...new Set([...now, ...before])].filter((name) => now.has(name) !== before.has(name) && now.has(name) !== inForm.has(name));
}
