// A pool whose machines have another size, as a scenario.
import { nextNodes, type PoolOutcome, type Scenario, type Simulation } from '../forecast';
import { addTo, type Resources } from '../kube/pods';
import type { LivePool } from '../model/livePool';
import { type MachineChange, sizeOf } from './question';

/** The question is how many are needed, whatever the maximum. */
const NO_MAXIMUM = 5000;

/** Null where no autoscaled pool has that name. The pool is filled anew, from its minimum. */
export function withMachines({ pools, nodes }: Simulation, machine: MachineChange): Scenario | null {
  const like = pools.find(({ name, autoscaled }) => autoscaled && name === machine.pool);

  if (!like) {
    return null;
  }
  const min = machine.isAdded ? 0 : like.min ?? 0;
  const identity = machine.isAdded && { id: `${ like.id }+`, name: `${ like.name }+` };
  const pool: LivePool = { ...like, ...identity, min, max: NO_MAXIMUM, count: min, wanted: min, ready: 0, group: null, activity: null };
  const deleted = [...nodes.values()].filter(({ poolId }) => poolId === pool.id).map(({ info }) => info.name);

  return { deleted, newPool: { pool, like: like.id, size: sizeOf(machine) } };
}

/** Nodes, cores and memory of all autoscaled pools. */
export interface Footprints {
  today: Resources;
  /** Null where a pool's size is not known. */
  then: Resources | null;
}

/** `outcomes` have each pool as it is today. */
export function footprintsOf(outcomes: PoolOutcome[], simulation: Simulation, { newPool }: Scenario): Footprints {
  const templates = nextNodes(simulation);
  const [today, then] = [{}, {}];

  for (const { pool, to } of outcomes) {
    const node = { ...templates.get(pool.id)?.capacity, nodes: 1 };

    addTo(today, node, pool.wanted ?? 0);
    addTo(then, pool.id === newPool?.pool.id ? { ...node, ...newPool.size } : node, to ?? 0);
  }

  return { today, then: outcomes.some(({ to }) => to === null) ? null : then };
}

export function asToday(outcome: PoolOutcome, { pools }: Simulation): PoolOutcome {
  return { ...outcome, pool: pools.find(({ id }) => id === outcome.pool.id) ?? { ...outcome.pool, max: null } };
}
