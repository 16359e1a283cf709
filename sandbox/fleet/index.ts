import { recording } from '../snapshot';
import { poolsOf } from '../types';
import { editCluster } from '../world/controllers';
import { PAUSED } from '../world/names';
import { poolsFrom } from '../world/rehome';
import type { World } from '../world/world';
import { MANAGED } from './managed';
import { OTHERS } from './others';
import { overRequested, production } from './production';

export const SCENARIOS = { ...MANAGED, ...OTHERS, production, 'over-requested': overRequested, local: OTHERS.imported };
export type ScenarioName = keyof typeof SCENARIOS;

const LIFE_CYCLE = [
  '02-fresh-and-idle',
  '03-scaling-up',
  '04-at-max-with-pending-pods',
  '05-backoff-after-timeout',
  '06-scale-down-candidates',
  '07-scaled-down',
  '01-initializing',
];
const STEP_MS = 40_000;

export function addScenario(world: World, scenario: ScenarioName, name: string = scenario): void {
  const { traits, ...snapshot } = SCENARIOS[scenario](name);

  world.add(name, snapshot, traits);
}

/** More clusters, mostly quiet, as in a real fleet. */
export function addFiller(world: World, count: number): void {
  for (let index = 1; index <= count; index++) {
    addScenario(
      world,
      index % 25 === 0 ? 'backoff' : index % 10 === 0 ? 'scaling-up' : 'steady',
      `team-${ String(index).padStart(4, '0') }`,
    );
  }
}

/** One step of the recorded life cycle. The user's bounds stay, and counts are kept within them. */
export function replayStep(world: World, name: string, step: number): void {
  const snapshot = recording(LIFE_CYCLE[step % LIFE_CYCLE.length], name);
  const cluster = structuredClone(world.cluster(name));

  for (const pool of cluster ? poolsOf(cluster) : []) {
    const { autoscalingMinSize: min, autoscalingMaxSize: max } = pool;
    const recorded = poolsFrom(snapshot).find((candidate) => candidate.name === pool.name)?.quantity;

    pool.quantity =
      recorded === undefined || min === undefined || max === undefined ? pool.quantity : Math.min(Math.max(recorded, min), max);
  }
  world.add(name, { ...snapshot, cluster });
  editCluster(world, name, () => {});
  delete world.workload(name)?.lagging;
}

/** Adds a cluster that moves through the recordings, and stands still while it is paused. Returns how to stop it. */
export function addLifeCycle(world: World, name: string): () => void {
  let step = 0;
  const timer = setInterval(() => world.cluster(name)?.metadata.annotations?.[PAUSED] || replayStep(world, name, ++step), STEP_MS);

  replayStep(world, name, step);

  return () => clearInterval(timer);
}
