// Which of several ways to scale up the autoscaler takes.
import { cheapest } from '../../collections';
import { type Doubt, unread } from '../../scheduler/refusal';
import type { Brief } from '../../state/brief';
import type { NodeGroup } from '../nodeGroup';
import type { Run } from '../run';
import type { Estimate } from './estimator';
import type { Template } from './templateNode';

/** One way to scale up. */
export interface Option extends Estimate {
  group: NodeGroup;
  template: Template;
  /** The groups that share the increase, where they are balanced. */
  similar: { group: NodeGroup; template: Template }[];
}

/** The lowest cost wins. */
type Cost = (option: Option) => number;

function wasteOf({ template, nodeCount, requested }: Option): number {
  const unused = (resource: string) => 1 - requested[resource] / (nodeCount * template.capacity[resource] || Infinity);

  return unused('cpu') + unused('memory');
}

const byChance: Cost = () => 0;

/** A group that matches no pattern, or only one of a negative priority, comes last. */
function byPriority({ priorities }: Brief): Cost | Doubt {
  if (!priorities) {
    return priorities === null ? byChance : unread('priorityExpander');
  }
  if ('fault' in priorities) {
    return priorities.fault === 'invalid' ? byChance : { code: 'expander', values: { expander: 'priority' } };
  }

  return ({ group }) => {
    const matching = priorities.rules.filter(({ pattern }) => new RegExp(pattern).test(group.pool.groupName ?? ''));

    return -Math.max(-2, ...matching.map(({ priority }) => priority).filter((priority) => priority >= -1));
  };
}

function costBy(expander: string, brief: Brief): Cost | Doubt {
  switch (expander) {
  case 'least-waste': return wasteOf;
  case 'least-nodes': return ({ nodeCount }) => nodeCount;
  case 'most-pods': return ({ podCount }) => -podCount;
  case 'random': return byChance;
  case 'priority': return byPriority(brief);
  default: return { code: 'expander', values: { expander } };
  }
}

/** Each expander narrows the options down for the next, and chance picks among those that are left. */
export function bestOptions(options: Option[], [expander, ...later]: string[], run: Run): Option[] {
  if (!expander || options.length === 1) {
    return options;
  }

  const cost = costBy(expander, run.setup);

  if (typeof cost !== 'function') {
    options.forEach(({ group }) => run.doubt(group, [cost]));

    return options;
  }

  return bestOptions(cheapest(options, cost), expander === 'random' ? [] : later, run);
}
