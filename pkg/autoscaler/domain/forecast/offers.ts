// The least maximums at which no pod waits for a higher one.
import { cheapest, groupBy, isEqual, sum } from '../collections';
import type { Resources } from '../kube/pods';
import { ZONE } from '../kube/selector';
import type { LivePool } from '../model/livePool';
import { atRest, MOST_NODES } from './loop';
import type { NodeGroup } from './nodeGroup';
import { allPodsOf, type Outcome } from './outcome';
import type { Liberties, Run } from './run';
import { scaleUpIn } from './scaleUp/scaleUp';
import { areSimilar } from './scaleUp/similarGroups';
import { roomOn } from './scaleUp/templateNode';
import { type Scenario, type Setup, setupOf } from './scenario';
import { costOfLikeliest, hasOneSeed, likeliestOutcome } from './simulate';
import type { Simulation } from './simulation';

export interface Offer {
  pool: LivePool;
  max: number;
  /** What the pods of one new node can have. */
  room: Resources;
}

export interface Offers {
  offers: Offer[];
  /** With those maximums. */
  outcome: Outcome;
  /** Each was tried one lower. On a large cluster there may be no time for that. */
  isLeast: boolean;
  /** Less would do if the autoscaler balanced similar pools. */
  isLessWithBalancing: boolean;
}

/** By pool id. */
type Maximums = ReadonlyMap<string, number>;

/** So many pods may be simulated for the sake of lowering an offer. */
const PODS_FOR_LOWERING = 120_000;

const waitsForMaximum = (outcome: Outcome): boolean => allPodsOf(outcome).some(({ fate }) => fate === 'at-max');

/** A pool that has more nodes than its maximum is raised from there. */
const presentMax = ({ max, wanted }: LivePool): number => Math.max(max ?? 0, wanted ?? 0);

function withMaximums(setup: Setup, maximums: Maximums, balances = false): Setup {
  const pools = setup.pools.map((pool) => ({ ...pool, max: maximums.get(pool.id) ?? pool.max }));

  // Among several seeds, the sizes at rest help to decide which is the likeliest.
  return setupOf(setup, { ...setup.scenario, pools, balances, endsOnceNoneWaits: hasOneSeed(setup) });
}

/** How far the pools would grow from here without a maximum. A pool whose size was fixed on purpose comes last. */
function sizesWanted(setup: Setup, seed: number): [string, number][] {
  return atRest(setup, seed, ({ run }) => {
    const ofFlexible = growWithout(run, ({ min, max }) => (min === max ? 0 : Infinity));

    return ofFlexible.length ? ofFlexible : growWithout(run, () => Infinity);
  });
}

function growWithout(run: Run, maxOf: Liberties['maxOf']): [string, number][] {
  const revert = run.setup.cluster.fork();
  const branch = run.branch({ maxOf });
  const scaleUp = scaleUpIn(branch);

  while (branch.total.nodes <= MOST_NODES && scaleUp()) {
    branch.scheduler.schedule();
  }
  revert();

  return [...branch.peaks].filter(([{ pool }, size]) => size > presentMax(pool)).map(([{ pool }, size]) => [pool.id, size]);
}

/** A higher maximum can change which pool gets which pods, so the loop runs again with each offer. */
function raiseUntilEnough(setup: Setup, before: Outcome): { maximums: Maximums; outcome: Outcome } {
  const maximums = new Map<string, number>();
  let [raised, outcome] = [setup, before];

  while (waitsForMaximum(outcome)) {
    const wanted = sizesWanted(raised, outcome.seed);

    if (!wanted.length) {
      break;
    }
    wanted.forEach(([id, size]) => maximums.set(id, size));
    raised = withMaximums(setup, maximums);
    outcome = likeliestOutcome(raised);
  }

  return { maximums, outcome };
}

/** The sets of pools that differ only by zone, of which one at least is to be raised. */
function zonalTwins({ groups, behaviour }: Setup, maximums: Maximums): LivePool[][] {
  const flexible = [...groups.values()].filter(({ pool, templates, stall }) => templates.length && !stall && pool.min !== pool.max);
  const areTwins = ({ templates: [a] }: NodeGroup, { templates: [b] }: NodeGroup) =>
    a === b || (a.labels[ZONE] !== b.labels[ZONE] && isEqual(a.taints, b.taints) && areSimilar(a, b, behaviour));
  const sets = groupBy(flexible, (group) => flexible.find((other) => areTwins(group, other)));

  return [...sets.values()]
    .map((twins) => twins.map(({ pool }) => pool))
    .filter((twins) => twins.length > 1 && twins.some(({ id }) => maximums.has(id)));
}

/** The same number of nodes, each given to the twin with the lowest maximum. */
function sharedEvenly(twins: LivePool[], maximums: Maximums): Maximums {
  const shared = new Map([...maximums].filter(([id]) => !twins.some((pool) => pool.id === id)));
  const maxIn = (chosen: Maximums, pool: LivePool) => chosen.get(pool.id) ?? presentMax(pool);

  for (let left = sum(twins.map((pool) => maxIn(maximums, pool) - presentMax(pool))); left > 0; left--) {
    const [lowest] = cheapest(twins, (pool) => maxIn(shared, pool));

    shared.set(lowest.id, maxIn(shared, lowest) + 1);
  }

  return shared;
}

function lowered(maximums: Maximums, pool: LivePool): Maximums {
  const max = (maximums.get(pool.id) ?? 0) - 1;

  return new Map([...new Map(maximums).set(pool.id, max)].filter(([id]) => id !== pool.id || max > presentMax(pool)));
}

/** Null where no pod waits for a maximum. `before` is the scenario's own outcome. */
export function offersFor(before: Outcome, simulation: Simulation, scenario: Scenario = {}): Offers | null {
  if (!waitsForMaximum(before)) {
    return null;
  }

  const setup = setupOf(simulation, scenario);
  let { maximums, outcome } = raiseUntilEnough(setup, before);
  let triesLeft = Math.floor(PODS_FOR_LOWERING / costOfLikeliest(setup));
  const offered = () => [...setup.groups.values()].map(({ pool }) => pool).filter(({ id }) => maximums.has(id));

  function takeIfEnough(other: Maximums): boolean {
    const tried = triesLeft-- > 0 && likeliestOutcome(withMaximums(setup, other));
    const isEnough = !!tried && !waitsForMaximum(tried);

    if (isEnough) {
      [maximums, outcome] = [other, tried];
    }

    return isEnough;
  }

  const twins = zonalTwins(setup, maximums);
  const highestFirst = () => offered().sort((a, b) => (maximums.get(b.id) ?? 0) - (maximums.get(a.id) ?? 0));

  twins.forEach((pools) => takeIfEnough(sharedEvenly(pools, maximums)));
  while (highestFirst().some((pool) => takeIfEnough(lowered(maximums, pool))));

  const isLeast = triesLeft >= 0;
  const twin = isLeast && !setup.behaviour.flags['balance-similar-node-groups'] &&
    highestFirst().find((pool) => twins.flat().includes(pool));
  const roomIn = ({ id }: LivePool) => setup.groups.get(id)?.templates.map(roomOn)[0] ?? {};

  return {
    outcome,
    isLeast,
    offers:              offered().map((pool) => ({ pool, max: maximums.get(pool.id) ?? 0, room: roomIn(pool) })),
    isLessWithBalancing: !!twin && !waitsForMaximum(likeliestOutcome(withMaximums(setup, lowered(maximums, twin), true))),
  };
}
