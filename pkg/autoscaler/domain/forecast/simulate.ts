// The real programs go by chance in places, so the loop runs with several fixed seeds.
import { addCount, cached, cheapest, clamp, sum } from '../collections';
import { refKey, workloadOf } from '../kube/pods';
import { isWait } from './fate';
import { atRest } from './loop';
import { allPodsOf, type Outcome, outcomeOf, type PoolOutcome } from './outcome';
import { type Scenario, type Setup, setupOf } from './scenario';
import type { Simulation } from './simulation';

/** The larger the cluster, the fewer seeds: each takes longer, and chance evens out within one. */
const SEEDS = {
  likeliest: { least: 1, most: 15, pods: 6000 },
  range:     { least: 3, most: 45, pods: 30_000 },
};

/** The work of a run, in pods. */
const sizeOfRun = ({ snapshot, arriving, groups }: Setup): number =>
  1 + (snapshot.pods?.length ?? 0) + sum(arriving.map(({ length }) => length)) + 4 * groups.size;

function seedCount(setup: Setup, { least, most, pods }: (typeof SEEDS)['range']): number {
  return clamp(Math.floor(pods / sizeOfRun(setup)), least, most);
}

export const hasOneSeed = (setup: Setup): boolean => seedCount(setup, SEEDS.likeliest) === 1;

/** Each pool may grow, and each time all are compared. */
export const costOfLikeliest = (setup: Setup): number => seedCount(setup, SEEDS.likeliest) * (sizeOfRun(setup) + setup.groups.size ** 2);

const runWith = (setup: Setup, seed: number): Outcome => atRest(setup, seed, (rest) => outcomeOf(rest, seed));

/** Each pool's size, their sum, and how many pods of each workload wait. */
function figuresOf(outcome: Outcome): Map<string, number> {
  const figures = new Map<string, number>();

  for (const { pool, to } of outcome.pools) {
    addCount(figures, pool.id, to ?? 0);
    addCount(figures, 'all nodes', to ?? 0);
  }
  for (const { pod, count } of allPodsOf(outcome).filter(({ fate }) => isWait(fate))) {
    addCount(figures, refKey(workloadOf(pod)), count);
  }

  return figures;
}

/** The run that is nearest to all others. It is one that happened, so its figures agree with each other. */
function likeliestOf(outcomes: Outcome[]): Outcome {
  const all = outcomes.map(figuresOf);
  const keys = [...new Set(all.flatMap((figures) => [...figures.keys()]))];
  const distance = (a: Map<string, number>, b: Map<string, number>) =>
    sum(keys.map((key) => Math.abs((a.get(key) ?? 0) - (b.get(key) ?? 0))));
  const [likeliest] = cheapest(outcomes, ({ seed }) => sum(all.map((other) => distance(all[seed], other))));

  return likeliest;
}

function widened(likeliest: Outcome, outcomes: Outcome[]): Outcome {
  const pools = likeliest.pools.map((outcome, index): PoolOutcome => {
    const sizes = outcomes.flatMap((other) => other.pools[index].to ?? []);

    return outcome.to === null ? outcome : { ...outcome, range: [Math.min(...sizes), Math.max(...sizes)] };
  });

  return { ...likeliest, pools };
}

const runSeeds = (setup: Setup, from: number, to: number): Outcome[] =>
  Array.from({ length: Math.max(to - from, 0) }, (_, index) => runWith(setup, from + index));

export function likeliestOutcome(setup: Setup): Outcome {
  const outcomes = runSeeds(setup, 0, seedCount(setup, SEEDS.likeliest));

  return widened(likeliestOf(outcomes), outcomes);
}

const AS_IT_IS: Scenario = {};
const unchanged = new WeakMap<Simulation, Outcome>();

/** Where the cluster comes to rest. Its ranges are only those of the first few seeds. */
export function simulate(simulation: Simulation, scenario = AS_IT_IS): Outcome {
  const compute = () => likeliestOutcome(setupOf(simulation, scenario));

  return scenario === AS_IT_IS ? cached(unchanged, simulation, compute) : compute();
}

/** The same outcome, with the ranges of more seeds. */
export function withRanges(outcome: Outcome, simulation: Simulation, scenario = AS_IT_IS): Outcome {
  const setup = setupOf(simulation, scenario);
  const more = runSeeds(setup, seedCount(setup, SEEDS.likeliest), seedCount(setup, SEEDS.range));
  const ends = [0, 1].map((end) => ({ ...outcome, pools: outcome.pools.map((pool) => ({ ...pool, to: pool.range?.[end] ?? null })) }));

  return widened(outcome, [...ends, ...more]);
}
