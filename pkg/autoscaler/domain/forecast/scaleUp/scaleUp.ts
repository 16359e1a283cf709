// One scale-up: an estimate for each node group, the expander's choice, and the nodes.
import { cheapest } from '../../collections';
import { GPUS_AWAITED } from '../../scheduler/refusal';
import type { NodeGroup } from '../nodeGroup';
import type { Run } from '../run';
import { bestOptions, type Option } from './expander';
import { optionFinder } from './options';

/** Nodes start at different times, and the scheduler does not wait for the last. */
const MOST_WAVES = 5;

/** Each node goes to the smallest of the groups that share the increase. */
function carryOut(option: Option, run: Run): void {
  const { chance, scheduler } = run;
  const sharing = chance.shuffled([option, ...option.similar]);
  const wave = Math.ceil(option.nodeCount / chance.pick([1, MOST_WAVES]));

  for (let count = 1; count <= option.nodeCount; count++) {
    const [{ group, template }] = cheapest(sharing.filter((one) => run.roomIn(one.group)), (one) => run.sizeOf(one.group));

    if (template.awaitsGpu) {
      run.doubt(group, [GPUS_AWAITED]);
    }
    run.resize(group, 1);
    run.addNode(template, { group, node: null, origin: 'will-grow' });
    if (count % wave === 0 || count === option.nodeCount) {
      scheduler.schedule();
    }
  }
}

/** The step of the loop. It returns whether it has added a node. */
export function scaleUpIn(run: Run): () => boolean {
  const { setup, scheduler, chance, liberties } = run;
  const optionsFor = optionFinder(run);
  /** The groups whose last new nodes the scheduler had no use for. */
  const useless = new Set<NodeGroup>();
  // Whoever raises a maximum chooses the pool, and would not do so by chance.
  const expanders = liberties.maxOf
    ? [...setup.behaviour.expanders.filter((name) => name !== 'random'), 'least-waste']
    : setup.behaviour.expanders;

  return () => {
    const pods = scheduler.waiting.filter(({ podClass }) => !setup.standingOf(podClass).wait);
    const groups = [...setup.groups.values()].filter((group) => run.roomIn(group) && !useless.has(group));
    const options = pods.length && groups.length ? run.asAutoscalerSees(() => optionsFor(pods, groups)) : [];

    if (!options.length) {
      return false;
    }

    const option = chance.pick(bestOptions(options, expanders, run));
    const { placements } = scheduler;

    carryOut(option, run);
    if (scheduler.placements === placements) {
      useless.add(option.group);
    }

    return true;
  };
}
