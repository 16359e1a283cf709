// Which of several ways to scale up the autoscaler takes.
import type { Behaviour } from '../../autoscaler/behaviour';
import { countOf, sum } from '../../collections';
import type { Doubt } from '../../scheduler/refusal';
import type { Option } from './estimate';

export interface Choice {
  option: Option;
  /** Set where it may just as well give these pods to another pool. */
  doubt?: Doubt;
  /** The options that it may take instead. */
  rivals: Option[];
}

function wasteOf({ group, nodes, moves }: Option): number {
  const unused = (resource: string) => {
    const requested = sum(moves.map(({ batch, count }) => count * (batch.podClass.requests[resource] ?? 0)));

    return 1 - requested / (nodes.length * group.template.capacity[resource] || Infinity);
  };

  return unused('cpu') + unused('memory');
}

/** The lowest wins. The other expanders go by chance, by a ConfigMap, by prices or by a remote service. */
const COSTS: Record<string, ((option: Option) => number) | undefined> = {
  'least-waste': wasteOf,
  'least-nodes': ({ nodes }) => nodes.length,
  'most-pods':   ({ moves }) => -countOf(moves),
};

function cheapest(options: Option[], costOf: (option: Option) => number): Option[] {
  const costs = options.map(costOf);
  const lowest = Math.min(...costs);

  return options.filter((_, index) => costs[index] === lowest);
}

/** Each expander narrows the options down for the next. */
function narrow(options: Option[], [expander, ...later]: string[]): Option[] {
  const costOf = COSTS[expander];

  return costOf ? narrow(cheapest(options, costOf), later) : options;
}

/** Of options that are equally likely, the least wasteful stands for all. */
export function choose(options: Option[], { expanders, flags }: Behaviour): Choice {
  const likely = narrow(options, expanders);
  const [option] = cheapest(likely, wasteOf);
  const served = new Set(option.moves.map(({ batch }) => batch));
  const competes = (other: Option) => other !== option && other.moves.some(({ batch }) => served.has(batch));
  const isSimilar = ({ group }: Option) => group.template.capacity.cpu === option.group.template.capacity.cpu;
  const balanced = flags['balance-similar-node-groups'] ? options.filter(competes).filter(isSimilar) : [];
  const rivals = likely.filter(competes);

  if (balanced.length) {
    return { option, rivals: balanced, doubt: { code: 'balancing' } };
  }

  return { option, rivals, doubt: rivals.length ? { code: 'expander', values: { expander: expanders.join(',') } } : undefined };
}
