// The parts of a question, as pods that come and go.
import { uniqueBy } from '../collections';
import { asCreated, copiesOf, type NewPods } from '../kube/newPods';
import { inOrder, type ObjectRef, type Pod } from '../kube/objects';
import { refKey } from '../kube/pods';
import type { Snapshot } from '../model/snapshot';
import { wholeNumber } from '../model/wholeNumber';
import type { Caveat } from './caveats';
import { type Ask, MOST_REPLICAS, type Question, type Requests } from './question';
import { rescale, type Workload, workloadsIn } from './workloads';

/** One workload, or pods whose requests were typed. */
export interface Entry {
  workload: ObjectRef | null;
  requests?: Requests;
  /** Its replicas that have a node, and keep it. */
  running: number;
  arriving: NewPods;
  /** Its pods that are deleted, or count as new. */
  dropped: Pod[];
}

/** An ask that cannot be simulated has only its caveat. */
interface Asked {
  entry?: Entry;
  caveat?: Caveat;
}

const nameOf = ({ namespace, name }: ObjectRef): string => `${ namespace }/${ name }`;

function hpaAsks({ horizontalPodAutoscalers = [] }: Snapshot): Ask[] {
  return inOrder(horizontalPodAutoscalers).map(({ metadata, spec }) => {
    const { kind = '', name = metadata.name } = spec?.scaleTargetRef ?? {};

    return { workload: { kind, namespace: metadata.namespace, name }, replicas: String(spec?.maxReplicas) };
  });
}

function typedEntry(requests: Requests, replicas: number, index: number): Entry {
  const amounts = Object.entries(requests).map(([resource, text]) => [resource, text.trim()]).filter(([, text]) => text);
  const containers = [{ name: 'main', resources: { requests: Object.fromEntries(amounts) } }];
  const pod = asCreated({ metadata: { name: `typed-${ index }` }, spec: { containers } });

  return { workload: null, requests, running: 0, arriving: copiesOf(pod, replicas), dropped: [] };
}

function rescaled(workload: Workload, replicas: number, snapshot: Snapshot, lostNodes: Set<string>): Asked {
  const { kept, arriving, hasEagerVolumes } = rescale(workload, replicas, snapshot, lostNodes);
  const isKept = new Set(kept);
  const dropped = workload.pods.filter((pod) => !isKept.has(pod));

  return {
    entry:  { workload: workload.ref, running: kept.length, arriving, dropped },
    caveat: hasEagerVolumes ? { code: 'eager-volumes', values: { name: nameOf(workload.ref) } } : undefined,
  };
}

/** A workload that is named twice has the first of its figures. Its pods on `lostNodes` count as new, like those that wait. */
export function entriesFor(question: Question, snapshot: Snapshot, lostNodes: Set<string>): { entries: Entry[]; caveats: Caveat[] } {
  const workloads = workloadsIn(snapshot);

  function outcomeOf(ask: Ask, index: number): Asked {
    const replicas = wholeNumber(ask.replicas) ?? Infinity;

    if ('requests' in ask) {
      return { entry: typedEntry(ask.requests, replicas, index) };
    }
    const workload = workloads.get(refKey(ask.workload));

    if (!workload || replicas > MOST_REPLICAS) {
      return { caveat: { code: workload ? 'too-many' : 'no-pods', values: { name: nameOf(ask.workload), limit: MOST_REPLICAS } } };
    }

    return rescaled(workload, replicas, snapshot, lostNodes);
  }

  const asks = [...question.asks, ...question.hpasAtMax ? hpaAsks(snapshot) : []];
  const outcomes = uniqueBy(asks, (ask) => ('workload' in ask ? refKey(ask.workload) : ask)).map(outcomeOf);

  return { entries: outcomes.flatMap(({ entry }) => entry ?? []), caveats: outcomes.flatMap(({ caveat }) => caveat ?? []) };
}
