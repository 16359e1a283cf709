// The nodes that the autoscaler has asked for already.
import { zoneOf } from '../../kube/nodes';
import { ZONE } from '../../kube/selector';
import type { Placement } from '../fate';
import { type NodeGroup, replacementsIn, unregisteredIn } from '../nodeGroup';
import type { Run } from '../run';
import { likeliestFirst, templatesOf } from './templateNode';

/** Each becomes like its pool's template, in its own zone, and keeps the pods that it has. */
function finishStarting(run: Run, group: NodeGroup): void {
  const { cluster } = run.setup;
  const starting = group.members.filter(({ readiness, info }) => readiness === 'upcoming' && info.isPresent);
  const templates = starting.length && !group.pool.autoscaled ? templatesOf(group.pool, group.members, run.setup) : group.templates;

  for (const { node, info } of templates.length ? starting : []) {
    const template = templates.find(({ labels }) => labels[ZONE] === zoneOf(node)) ?? templates[0];
    const pods = info.pods.filter(({ podClass }) => !podClass.goesWithNode);

    pods.forEach((pod) => cluster.evict(pod, info));
    run.removeNode(info);
    const started = run.addNode({ ...template, labels: { ...template.labels, ...info.labels } }, { group, node, origin: 'coming' });

    pods.forEach((pod) => cluster.place(pod, started));
  }
}

function addNodes(run: Run, group: NodeGroup, count: number, origin: Placement): void {
  for (let added = 0; added < count; added++) {
    run.addNode(likeliestFirst(group.templates, run.chance)[0], { group, node: null, origin });
  }
}

export function addUpcomingNodes(run: Run): void {
  const { groups, behaviour } = run.setup;

  groups.forEach((group) => finishStarting(run, group));
  for (const group of [...groups.values()].filter(({ templates }) => templates.length)) {
    const { min, wanted, activity } = group.pool;
    const isEnforced = behaviour.flags['enforce-node-group-min-size'] && !group.stall;
    const belowMin = isEnforced ? Math.max((min ?? 0) - (wanted ?? Infinity), 0) : 0;
    const unregistered = activity === 'backoff' || activity === 'unhealthy' ? 0 : unregisteredIn(group);

    run.resize(group, belowMin);
    addNodes(run, group, unregistered + belowMin, 'coming');
    addNodes(run, group, replacementsIn(group), 'will-grow');
  }
}
