// What other people and the autoscaler do to the pools while Rancher's form is open.
import type { RancherPool } from '../kube/clusterObjects';
import { applyChanges, type Change, isApplied, type Path, valueAt } from '../model/patch';
import { BOUND_FIELDS } from '../sources/rancherPools';

/** The pools of Rancher's form. Both lists are the form's own, and are changed in place. */
export interface FormPools {
  /** What the form takes the server to have. It tells the user's changes from anyone else's by this. */
  base: RancherPool[];
  edited: RancherPool[];
}

const SCALING_FIELDS = ['quantity', 'drainBeforeDelete', ...BOUND_FIELDS] as const;

export const poolNamed = (pools: RancherPool[], { name }: RancherPool): RancherPool | undefined => pools.find((pool) => pool.name === name);

function scalingPaths(pools: RancherPool[]): Path[] {
  const keys = new Set(pools.flatMap(({ machineDeploymentAnnotations }) => Object.keys(machineDeploymentAnnotations ?? {})));

  return [...SCALING_FIELDS.map((field) => [field]), ...[...keys].map((key) => ['machineDeploymentAnnotations', key])];
}

/**
 * Brings the scaling of the pools up to date, by name, where the user has left it alone. The form's own merge goes
 * by position, and only after a refused save. With `overriding`, the user's entries also stand over what changed meanwhile.
 */
export function followLive({ base, edited }: FormPools, live: RancherPool[], { overriding = false } = {}): void {
  for (const before of base) {
    const [now, inForm] = [poolNamed(live, before), poolNamed(edited, before)];

    if (!now) {
      continue;
    }
    const moves = scalingPaths([before, now])
      .map((path) => ({ path, value: valueAt(now, path) as Change['value'] }))
      .filter((move) => !isApplied(before, move));
    const untouched = moves.filter(({ path }) => !inForm || valueAt(inForm, path) === valueAt(before, path));

    applyChanges(inForm ?? {}, untouched);
    applyChanges(before, overriding ? moves : untouched);
  }
}

/** The pools that someone else has added or removed since the form opened. Saving it would take that back. */
export function undoneBySaving({ base, edited }: FormPools, live: RancherPool[]): string[] {
  const added = live.filter((pool) => !poolNamed(base, pool) && !poolNamed(edited, pool));
  const removed = base.filter((pool) => !poolNamed(live, pool) && poolNamed(edited, pool));

  return [...added, ...removed].map(({ name }) => name);
}
