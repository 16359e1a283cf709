// Rancher's own form has no draft: its pools are edited in place, and compared with the pools as saved.
import type { RancherPool } from '../kube/clusterObjects';
import { sourceOf } from '../sources';
import { hasBoundFields } from '../sources/rancherPools';
import { type Facts, hasBounds, type Pool } from '../sources/source';
import { type PoolEdit, valuesOf } from './draft';
import { applyChange } from './patch';
import { editedChanges, fewestElsewhere, findIssues, isError, type PoolReview } from './review';

/** A pool as the server has it, and the count that the user saw when they entered another. */
export type SavedPool = RancherPool & { countSeen?: number | null };

const withPools = (facts: Facts, machinePools: RancherPool[]): Facts => ({
  ...facts,
  cluster: { ...facts.cluster, object: { metadata: facts.cluster.object.metadata, spec: { rkeConfig: { machinePools } }, writable: true } },
});

/** A pool that is not and was not autoscaled gets no warnings, and errors only once it is changed. */
export function reviewForm(facts: Facts, saved: SavedPool[], edited: RancherPool[]): PoolReview[] {
  // Chosen by the saved pools, or removing the last bounds would change where bounds go.
  const source = sourceOf(withPools(facts, saved.length ? saved : edited));
  const before = new Map(source.pools(withPools(facts, saved)).map((pool) => [pool.name, pool]));
  const pools = source.pools(withPools(facts, edited));
  const elsewhere = fewestElsewhere(pools, {});

  return pools.map((pool, index) => {
    const old = before.get(pool.name);
    // Rancher's own fields leave a cleared bound as null.
    const values = { ...valuesOf(pool), enabled: hasBounds(pool) || hasBoundFields(edited[index]) };
    const touched =
      !old || JSON.stringify([valuesOf(old), old.etcd, old.controlPlane]) !== JSON.stringify([values, pool.etcd, pool.controlPlane]);
    const around = { elsewhere: elsewhere(pool), countSeen: saved.find(({ name }) => name === pool.name)?.countSeen };
    const asSaved = { ...pool, count: old?.count ?? null, bounds: old?.bounds ?? {}, annotations: old?.annotations ?? {} };
    const found = findIssues(asSaved, values, around);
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
