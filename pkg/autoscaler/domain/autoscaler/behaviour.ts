// How an autoscaler of a given version and flags behaves. Nothing else looks at a version.
import { cached } from '../collections';
import type { Pod, Strings } from '../kube/objects';
import { atLeast, minorOf, plainVersion } from '../kube/version';
import { flagValues, type FlagValues } from './flags';

/** The first release with each behaviour. Where it was backported, the first in each line. */
const SINCE = {
  /** `safe-to-evict-local-volumes`. From 1.27, and in the late patches of the three lines before. */
  marksVolumesSafe:     ['1.24.0'],
  /** A group with min = max is in the report. */
  listsFixedGroups:     ['1.30.0'],
  readsPoolTuning:      ['1.31.0'],
  /** A node that is emptied in a simulation no longer counts for spread and affinity... */
  dropsEmptiedNode:     ['1.32.3'],
  /** ...or it counts again, without pods and with the removal taint. */
  taintsEmptiedNode:    ['1.33.5', '1.34.4', '1.35.1'],
  /** A node exactly at the utilization threshold may go. */
  removesAtThreshold:   ['1.32.6', '1.33.4', '1.34.3'],
  evictsOldSystemPods:  ['1.33.0'],
  defaultsToLeastWaste: ['1.33.0'],
  /** A new node gets the critical DaemonSets that its sample lacks. */
  addsCriticalDaemons:  ['1.33.0'],
  /** A pod that host spread keeps off the last new node is tried on all other nodes. */
  retriesHostSpread:    ['1.33.1'],
  /** An empty pool's node has the labels that Cluster API passes on from its machine template. */
  readsMachineLabels:   ['1.34.2'],
  knowsMoreGpus:        ['1.34.3'],
  knowsIntelGpus:       ['1.35.0'],
  /** The clusterapi provider withholds scale-down during a rollout. */
  guardsRollouts:       ['1.35.0'],
  /** An empty pool's node has the taints of its machine template. */
  readsMachineTaints:   ['1.36.0'],
  skipsPausedGroups:    ['1.36.0'],
  /** `safe-to-evict: on-completion`. */
  waitsForCompletion:   ['1.36.0'],
};

/** In these, a pod that may not preempt others is never expendable. */
const SPARES_NON_PREEMPTING = ['1.32.0', '1.32.1', '1.33.0'];

export const NEWEST_KNOWN_VERSION = '1.36.1';

type Traits = Record<keyof typeof SINCE, boolean>;

export type Behaviour = Traits & {
  version: string;
  /** Each flag that we know of, as given or else at its default. */
  flags: FlagValues;
  sparesNonPreempting: boolean;
  expanders: string[];
  gpuResources: string[];
};

function hasReached(version: string, releases: string[]): boolean {
  const inOwnLine = releases.find((release) => minorOf(release) === minorOf(version));

  return atLeast(version, inOwnLine ?? releases[releases.length - 1]);
}

/** A thousand clusters run a handful of versions. */
const traitsByVersion = new Map<string, Traits>();

function traitsOf(version: string): Traits {
  return Object.fromEntries(Object.entries(SINCE).map(([name, releases]) => [name, hasReached(version, releases)])) as Traits;
}

export function behaviourOf(version: string, given: Strings = {}): Behaviour {
  const has = cached(traitsByVersion, version, () => traitsOf(version));
  const flags = flagValues(given);
  const defaultExpander = has.defaultsToLeastWaste ? 'least-waste' : 'random';

  return {
    ...has,
    version,
    flags,
    sparesNonPreempting: SPARES_NON_PREEMPTING.includes(plainVersion(version) ?? ''),
    expanders:           (flags.expander || defaultExpander).split(','),
    gpuResources:        [
      'nvidia.com/gpu',
      ...has.knowsMoreGpus ? ['amd.com/gpu', 'habana.ai/gaudi', 'microsoft.com/directx'] : [],
      ...has.knowsIntelGpus ? ['gpu.intel.com/xe'] : [],
    ],
  };
}

/** The autoscaler neither adds a node for such a pod nor keeps one for it. */
export function isExpendable({ spec }: Pod, { flags, sparesNonPreempting }: Behaviour): boolean {
  const isSpared = sparesNonPreempting && spec.preemptionPolicy === 'Never';

  return !isSpared && (spec.priority ?? 0) < flags['expendable-pods-priority-cutoff'];
}
