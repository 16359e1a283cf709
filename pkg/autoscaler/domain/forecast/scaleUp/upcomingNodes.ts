// The nodes that the autoscaler has asked for already.
import { zoneOf } from '../../kube/nodes';
import { ZONE } from '../../kube/selector';
import { type NodeGroup, unregisteredIn } from '../nodeGroup';
import type { Run } from '../run';
import { likeliestFirst } from './templateNode';

/** Each becomes like its pool's template, in its own zone. */
function finishStarting(run: Run, group: NodeGroup): void {
  for (const { node, info } of group.members.filter(({ readiness, info }) => readiness === 'upcoming' && info.isPresent)) {
    const template = group.templates.find(({ labels }) => labels[ZONE] === zoneOf(node)) ?? group.templates[0];

    run.removeNode(info);
    run.addNode({ ...template, labels: { ...template.labels, ...info.labels } }, { group, node, origin: 'coming' });
  }
}

export function addUpcomingNodes(run: Run): void {
  const { groups, behaviour } = run.setup;

  for (const group of [...groups.values()].filter(({ templates }) => templates.length)) {
    const { min, wanted, activity } = group.pool;
    const isEnforced = behaviour.flags['enforce-node-group-min-size'] && !group.stall;
    const belowMin = isEnforced ? Math.max((min ?? 0) - (wanted ?? Infinity), 0) : 0;
    const unregistered = activity === 'backoff' || activity === 'unhealthy' ? 0 : unregisteredIn(group);

    finishStarting(run, group);
    run.resize(group, belowMin);
    for (let count = 0; count < unregistered + belowMin; count++) {
      run.addNode(likeliestFirst(group.templates, run.chance)[0], { group, node: null, origin: 'coming' });
    }
  }
}
