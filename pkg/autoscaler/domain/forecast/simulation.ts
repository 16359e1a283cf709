// The cluster as the autoscaler sees it at the start of a loop.
import { type Behaviour, isExpendable } from '../autoscaler/behaviour';
import type { Report } from '../autoscaler/status/report';
import { groupBy } from '../collections';
import type { KubeNode, Pod, Taint } from '../kube/objects';
import { goesWithNode, homeOf, isFinished } from '../kube/pods';
import { HOSTNAME } from '../kube/selector';
import { REMOVAL_TAINT } from '../kube/taints';
import type { LivePool } from '../model/livePool';
import { type Membership, membershipOf } from '../model/membership';
import type { Snapshot } from '../model/snapshot';
import { buildLayout, type Built } from '../scheduler/buildLayout';
import { alternatingZones } from '../scheduler/finder';
import { Layout } from '../scheduler/layout';
import { emptyNode, type NodeInfo, nodeInfoOf, type Resident } from '../scheduler/nodeInfo';
import type { Autoscaling } from '../state/describe';
import { mapInSteps, type Steps } from '../steps';
import { isReady, sampleNodes } from './samples';
import { declaredTemplate, type Template, templateOfNode } from './template';

export interface Situation {
  snapshot: Snapshot;
  pools: LivePool[];
  membership: Membership;
  behaviour: Behaviour;
  report: Report | null;
  clusterName: string;
}

export function situationOf({ pools, behaviour, report, facts }: Autoscaling, snapshot: Snapshot): Situation {
  return { snapshot, pools, behaviour, report, clusterName: facts.cluster.name, membership: membershipOf(pools, snapshot.machines) };
}

/** An autoscaled pool whose next node is known. */
export interface NodeGroup {
  pool: LivePool;
  template: Template;
  daemons: Resident[];
}

export interface Simulation extends Situation, Built {
  nodes: Map<KubeNode, NodeInfo>;
  groups: NodeGroup[];
  /** The nodes that a simulated scale-up has added. */
  added: NodeInfo[];
  /** How many nodes the simulation has added to each pool, or taken from it. */
  resized: Map<LivePool, number>;
  /** The nodes that a simulated scale-down has removed. */
  gone: Set<KubeNode>;
}

export const BEING_REMOVED: Taint = { key: REMOVAL_TAINT, effect: 'NoSchedule' };

function templatesOf({ snapshot, pools, membership, behaviour }: Situation, running: Pod[]): Omit<NodeGroup, 'daemons'>[] {
  const samples = sampleNodes(snapshot.nodes ?? [], membership);
  const podsByNode = groupBy(running.filter(goesWithNode), homeOf);

  function templateOf(pool: LivePool): Template | null {
    const sample = samples.get(pool.id);

    if (sample) {
      return templateOfNode(sample, podsByNode.get(sample.metadata.name) ?? [], snapshot.daemonSets, behaviour);
    }

    // The autoscaler copies a node if the pool has one, even where we could not read it.
    return pool.ready ? null : declaredTemplate(pool, snapshot.daemonSets, behaviour);
  }

  return pools.filter(({ autoscaled }) => autoscaled).flatMap((pool) => {
    const template = templateOf(pool);

    return template ? [{ pool, template }] : [];
  });
}

/** `waiting` are the pods without a node that may be placed later. */
export function* simulate(situation: Situation, waiting: Pod[] = []): Steps<Simulation> {
  const { snapshot, behaviour } = situation;
  const takesRoom = (pod: Pod) => !!homeOf(pod) && !isFinished(pod) && !isExpendable(pod, behaviour);
  const running = snapshot.pods?.filter(takesRoom) ?? [];
  const csiNodes = new Map(snapshot.csiNodes?.map((csiNode) => [csiNode.metadata.name, csiNode]));
  const withInfo = (node: KubeNode) => [node, nodeInfoOf(node, csiNodes.get(node.metadata.name))] as const;
  const nodes = new Map(yield* mapInSteps(snapshot.nodes ?? [], withInfo));
  const templates = templatesOf(situation, running);
  const pods = [...running, ...waiting, ...templates.flatMap(({ template }) => template.daemons)];
  const laterTaints = [BEING_REMOVED, ...templates.flatMap(({ template }) => template.taints)];
  const { layout, unplaced, admit } = yield* buildLayout([...nodes.values()], pods, snapshot, laterTaints);
  const groups = templates.map((group) => ({ ...group, daemons: group.template.daemons.flatMap((pod) => unplaced.get(pod) ?? []) }));

  return { ...situation, layout, nodes, groups, unplaced, admit, added: [], resized: new Map(), gone: new Set() };
}

/** Carries the simulation on, and leaves it as it was. That is much cheaper than building it again. */
export function* tentatively<Result>(simulation: Simulation, carryOn: (branch: Simulation) => Steps<Result>): Steps<Result> {
  const { layout, added, resized, gone } = simulation;
  const rewind = layout.mark();
  const result = yield* carryOn({ ...simulation, added: [...added], resized: new Map(resized), gone: new Set(gone) });

  rewind();

  return result;
}

let imagined = 0;

/** A new node of a group, under a name that no other node has. It is in no layout yet. */
export function nextNode({ template }: NodeGroup): NodeInfo {
  const name = `new/${ imagined++ }`;

  return emptyNode({ name, labels: { ...template.labels, [HOSTNAME]: name }, taints: template.taints }, template.allocatable);
}

export function startNode(layout: Layout, group: NodeGroup, node = nextNode(group)): NodeInfo {
  layout.addNode(node);
  group.daemons.forEach((daemon) => layout.place(daemon, node));

  return node;
}

export const taintOf = ({ spec }: KubeNode, key: string): Taint | undefined => spec?.taints?.find((taint) => taint.key === key);

/** The nodes that pods may be moved to. */
export function destinationsOf({ nodes, added, gone }: Simulation): NodeInfo[] {
  const staying = [...nodes].filter(([node]) => isReady(node) && !taintOf(node, REMOVAL_TAINT) && !gone.has(node));

  return alternatingZones([...staying.map(([, info]) => info), ...added]);
}

export function sizeOf({ resized }: Simulation, pool: LivePool, before = pool.wanted): number | null {
  return before === null ? null : before + (resized.get(pool) ?? 0);
}
