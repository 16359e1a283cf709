// What would happen if each machine of a pool were replaced, or upgraded where it stands.
import { partition, present, uniqueBy } from '../../collections';
import {
  type Blocker,
  deletionTurns,
  groupOf,
  isTooLarge,
  type Maintenance,
  type Simulation,
  TOO_LARGE,
  underMaintenance,
} from '../../forecast';
import { disruptionsAllowed } from '../../kube/budgets';
import type { ObjectRef, Pod } from '../../kube/objects';
import { isPlaceholder } from '../../kube/placeholders';
import { isUnschedulable, refKey, type Resources, workloadOf } from '../../kube/pods';
import type { LivePool } from '../../model/livePool';
import { hasAllPods } from '../../model/snapshot';
import type { NodeInfo } from '../../scheduler/nodeInfo';
import { distinctDoubts, type Doubt, PODS_UNREAD, unread } from '../../scheduler/refusal';
import { advisorFor } from '../advice/advisor';
import { lookUpsIn } from '../advice/lookUps';
import type { Remedy } from '../advice/remedy';
import { Drill, type Step } from './drill';
import { type Casualty, localClaimsOf } from './losses';
import { type Choices, peersOf, type Procedure, procedureFor } from './procedure';

export interface Plan extends Choices {
  /** The MachineDeployment's name, or else the node group's. The pool's own name will do too. */
  group: string;
  /** Of the new machines, where it changes. */
  size?: Resources;
}

export interface Rehearsal {
  pool: string;
  procedure: Procedure;
  steps: Step[];
  /** They have no running pod at some moment. */
  down: { workload: ObjectRef }[];
  /** They have a pod that runs nowhere at the end. */
  stranded: { workload: ObjectRef }[];
  lost: Casualty[];
  /** Beyond today's: while it lasts, and what the autoscaler adds. */
  extra: { surge: number; scaledUp: number };
  /** What the first machine that hangs waits for. */
  hang?: Blocker;
  /** For that. Without one for a budget, the pods that went before it find no node. */
  release?: Remedy;
  /** Cluster API waits for volumes to be detached, which those of undrained pods may never be. */
  mayHangOnVolumes: boolean;
  doubts: Doubt[];
}

const workloadsOf = (pods: Pod[]) =>
  uniqueBy(pods.filter((pod) => !isPlaceholder(pod)).map(workloadOf), refKey).map((workload) => ({ workload }));

const untried = (nodes: NodeInfo[], doubts: Doubt[]): Step[] =>
  nodes.map(({ name }) => ({ node: name, outcome: 'unknown', blockers: [], doubts }));

/** `deleted` are the machines that would be gone afterwards. */
function releaseOf(blocker: Blocker | undefined, deleted: NodeInfo[], { snapshot, clusterName }: Simulation): Remedy | undefined {
  const lookUps = lookUpsIn(snapshot);
  const budget = blocker?.budget && lookUps.budget(blocker.budget);

  if (!blocker || !budget || disruptionsAllowed(budget)) {
    return undefined;
  }
  const advice = advisorFor(snapshot, clusterName).adviceOn(blocker);
  const guarded = deleted.flatMap(({ pods }) => pods).filter(({ pod }) => lookUps.budgetsOver(pod).includes(budget));
  const localClaim = guarded.flatMap(localClaimsOf).at(0);

  // Only the budget stands between that data and its loss.
  return localClaim && advice?.code === 'loosen-budget' ? { code: 'host-path', values: { volume: localClaim.ref.name } } : advice;
}

/** A machine whose deletion hangs already stands in the way of a replacement. */
function inTurn(pool: LivePool, { nodes, snapshot }: Simulation, { inPlace }: Procedure): NodeInfo[] {
  const own = [...nodes.values()].filter(({ poolId, readiness }) => poolId === pool.id && readiness !== 'leaving');
  const [hanging, others] = partition(own, ({ readiness }) => readiness === 'hanging').map((part) => part.map(({ node }) => node));
  const ordered = inPlace ? others : [...hanging, ...deletionTurns(pool, others, snapshot).inTurn];

  return ordered.flatMap(({ metadata }) => nodes.get(metadata.name)?.info ?? []);
}

/** The machines of other pools that an upgrade takes at the same time. */
function companionsOf(pool: LivePool, own: NodeInfo[], simulation: Simulation, procedure: Procedure): NodeInfo[] {
  const others = procedure.inPlace ? peersOf(pool, simulation.pools).filter(({ id }) => id !== pool.id) : [];

  return others.flatMap((other) => inTurn(other, simulation, procedure)).slice(0, Math.max(procedure.atOnce - own.length, 0));
}

function perform(nodes: NodeInfo[], companions: NodeInfo[], procedure: Procedure, simulation: Simulation, maintenance: Maintenance) {
  const drill = new Drill(simulation, maintenance, procedure);
  const addedAnyway = maintenance.nodesAdded;

  if (!procedure.inPlace) {
    nodes.forEach((node) => maintenance.markOutdated(node));
  }
  const steps = drill.goThrough([...nodes, ...companions]).slice(0, nodes.length);
  const homeless = maintenance.waiting.map(({ pod }) => pod).filter((pod) => !isUnschedulable(pod));
  const lost = uniqueBy(drill.casualties, ({ what, workload }) => what + refKey(workload));
  const deleted = lost.filter(({ what }) => what === 'pod').map(({ workload }) => ({ workload }));

  return {
    steps,
    lost,
    down:     workloadsOf(drill.lastToStop),
    stranded: [...workloadsOf(homeless), ...deleted],
    extra:    { surge: Math.min(procedure.surge, nodes.length), scaledUp: maintenance.nodesAdded - addedAnyway },
  };
}

export function rehearseIn(simulation: Simulation, { group, size: given, ...choices }: Plan): Rehearsal {
  const { pools, snapshot } = simulation;
  const size = given ?? {};
  const odd = Object.entries(size).find(([, amount]) => !(Number.isFinite(amount) && amount > 0));
  const pool = pools.find((one) => groupOf(one) === group) ?? pools.find(({ name }) => name === group);

  if (!pool) {
    throw new RangeError(`The snapshot has no group named ${ group }`);
  }
  if (odd) {
    throw new RangeError(`A machine cannot have ${ odd[1] } of ${ odd[0] }`);
  }
  const procedure = procedureFor(pool, simulation, choices);
  const nodes = inTurn(pool, simulation, procedure);
  const gaps = [
    isTooLarge(pools) && TOO_LARGE,
    !snapshot.nodes && unread('nodes'),
    !hasAllPods(snapshot) && PODS_UNREAD,
    procedure.drains && !snapshot.podDisruptionBudgets && unread('podDisruptionBudgets'),
    !nodes.length && !!pool.ready && { code: 'no-pool' as const },
  ].filter(present);
  const unperformed = { steps: untried(nodes, gaps), down: [], stranded: [], lost: [], extra: { surge: 0, scaledUp: 0 } };
  const hasVolumes = nodes.some(({ pods }) => pods.some(({ podClass }) => podClass.claims.some(({ driver }) => driver)));
  const companions = companionsOf(pool, nodes, simulation, procedure);
  const result = gaps.length
    ? unperformed
    : underMaintenance(simulation, pool, size, (maintenance) => perform(nodes, companions, procedure, simulation, maintenance));
  const hang = result.steps.find(({ outcome }) => outcome === 'hangs')?.blockers.find(({ code }) => code !== 'until-complete');

  return {
    ...result,
    procedure,
    hang,
    pool:             pool.name,
    release:          releaseOf(hang, procedure.inPlace ? [] : nodes, simulation),
    mayHangOnVolumes: hasVolumes && !procedure.inPlace && !procedure.drains,
    doubts:           distinctDoubts([...gaps, ...result.steps.flatMap(({ doubts }) => doubts)]),
  };
}
