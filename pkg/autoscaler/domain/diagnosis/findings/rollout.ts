import { DELETE_FIRST, type Machine } from '../../kube/clusterObjects';
import { refOf } from '../../kube/objects';
import { isGuardedInRollouts, type Rollout, rolloutOf } from '../../model/rollouts';
import { type Evidence, forEachPool } from './finding';

function describeMachine(machine: Machine, { isNew }: Rollout): Evidence {
  const age = isNew(machine) ? 'new' : 'old';
  const marked = DELETE_FIRST in (machine.metadata.annotations ?? {});

  return { code: marked ? 'machine-marked' : `machine-${ age }`, values: { age }, object: refOf('Machine', machine) };
}

export const rollout = forEachPool((pool, found) => {
  const { autoscaling, snapshot } = found;
  const { pause, pools, behaviour } = autoscaling;
  const rolling = rolloutOf(pool, snapshot);

  if (!rolling || pool.min === pool.max) {
    return null;
  }
  const evidence = found.membership.machinesOf(pool)
    .map((machine) => describeMachine(machine, rolling))
    .sort((a, b) => a.code.localeCompare(b.code));

  if (isGuardedInRollouts(pool, behaviour)) {
    return { code: 'rollout-guarded', severity: 'info', evidence };
  }
  // A pause stops the whole autoscaler, so it has to outlast every rollout.
  const rollouts = pools.flatMap((other) => (other.autoscaled && rolloutOf(other, snapshot)?.deployment) || []);

  return {
    code:     'rollout',
    severity: 'warning',
    values:   { version: behaviour.version },
    evidence,
    fix:      pause.control && { action: 'pause', label: 'pause-rollout', rollouts },
  };
});
