// The loop that a real cluster runs: schedule, scale up, scale down, until nothing changes.
import { sum } from '../collections';
import type { LivePool } from '../model/livePool';
import type { Doubt } from '../scheduler/refusal';
import { begin, type Homeless, newRun } from './begin';
import type { Run } from './run';
import { scaleDownIn } from './scaleDown/scaleDown';
import { scaleUpIn } from './scaleUp/scaleUp';
import { addUpcomingNodes } from './scaleUp/upcomingNodes';
import type { Setup } from './scenario';

/** What Kubernetes supports twice over. Past it, nothing is simulated. */
export const MOST_NODES = 10_000;

export const TOO_LARGE: Doubt = { code: 'too-large', values: { limit: MOST_NODES } };

export const isTooLarge = (pools: LivePool[]): boolean =>
  sum(pools.map((pool) => Math.max(pool.wanted ?? 0, pool.autoscaled ? pool.min ?? 0 : 0))) > MOST_NODES;

/** A cluster that so often grows again after a scale-down, with no fewer pods left waiting, is flapping. */
const MOST_REVERSALS = 8;

/** Why the loop did not end by itself, if it did not. */
export function runToRest(run: Run): Doubt | null {
  const scaleUp = scaleUpIn(run);
  const scaleDown = scaleDownIn(run);
  const isAnswered = () => !!run.setup.scenario.endsOnceNoneWaits && !run.scheduler.waitingCount;
  let reversals = 0;
  let removedBefore = 0;
  let fewestWaiting = Infinity;

  while (run.total.nodes <= MOST_NODES) {
    run.scheduler.schedule();
    if (scaleUp()) {
      const { removed, scheduler: { waitingCount } } = run;

      reversals += Number(removed.length > removedBefore && waitingCount >= fewestWaiting);
      removedBefore = removed.length;
      fewestWaiting = Math.min(fewestWaiting, waitingCount);
    } else if (reversals >= MOST_REVERSALS) {
      return { code: 'no-rest' };
    } else if (isAnswered() || !scaleDown()) {
      return null;
    }
  }

  return TOO_LARGE;
}

export interface Rest {
  run: Run;
  homeless: Homeless;
  unrest: Doubt | null;
}

/** Runs the scenario with one seed, and asks about the cluster at rest. The cluster is then as it was. */
export function atRest<Answer>(setup: Setup, seed: number, ask: (rest: Rest) => Answer): Answer {
  const revert = setup.cluster.fork();

  try {
    const run = newRun(setup, seed);
    const homeless = begin(run);

    if (isTooLarge(setup.pools)) {
      return ask({ run, homeless, unrest: TOO_LARGE });
    }
    run.scheduler.schedule();
    addUpcomingNodes(run);

    return ask({ run, homeless, unrest: runToRest(run) });
  } finally {
    revert();
  }
}
