// The parts of a question, as pods that come and go.
import { uniqueBy } from '../collections';
import { asCreated, copiesOf, type NewPods } from '../forecast/newPods';
import type { KubeNode, ObjectRef, Pod } from '../kube/objects';
import { refKey } from '../kube/pods';
import type { Snapshot } from '../model/snapshot';
import { wholeNumber } from '../model/wholeNumber';
import type { Caveat } from './caveats';
import { type Ask, MOST_REPLICAS, type Question, type Requests } from './question';
import type { Subject } from './subject';
import { rescale, type Workload } from './workloads';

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
interface Outcome {
  entry?: Entry;
  caveat?: Caveat;
}

const nameOf = ({ namespace, name }: ObjectRef): string => `${ namespace }/${ name }`;

function hpaAsks({ horizontalPodAutoscalers = [] }: Snapshot): Ask[] {
  return horizontalPodAutoscalers.map(({ metadata, spec }) => {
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

function rescaled(workload: Workload, replicas: number, snapshot: Snapshot): Outcome {
  const { kept, arriving, hasEagerVolumes } = rescale(workload, replicas, snapshot);
  const isKept = new Set(kept);
  const dropped = workload.pods.filter((pod) => !isKept.has(pod));

  return {
    entry:  { workload: workload.ref, running: kept.length, arriving, dropped },
    caveat: hasEagerVolumes ? { code: 'eager-volumes', values: { name: nameOf(workload.ref) } } : undefined,
  };
}

/** A workload that is named twice has the first of its figures. Its pods on `lostNodes` count as new, like those that wait. */
export function entriesFor(question: Question, subject: Subject, lostNodes: KubeNode[]): { entries: Entry[]; caveats: Caveat[] } {
  const { workloads, simulation: { snapshot } } = subject;
  const lost = new Set<string | undefined>(lostNodes.map(({ metadata }) => metadata.name));
  const afterLoss = (pod: Pod) => (lost.has(pod.spec.nodeName) ? { ...pod, spec: { ...pod.spec, nodeName: undefined } } : pod);

  function outcomeOf(ask: Ask, index: number): Outcome {
    const replicas = wholeNumber(ask.replicas) ?? Infinity;

    if ('requests' in ask) {
      return { entry: typedEntry(ask.requests, replicas, index) };
    }
    const workload = workloads.get(refKey(ask.workload));

    if (!workload || replicas > MOST_REPLICAS) {
      return { caveat: { code: workload ? 'too-many' : 'no-pods', values: { name: nameOf(ask.workload), limit: MOST_REPLICAS } } };
    }

    return rescaled({ ...workload, pods: workload.pods.map(afterLoss) }, replicas, snapshot);
  }

  const asks = [...question.asks, ...question.hpasAtMax ? hpaAsks(snapshot) : []];
  const outcomes = uniqueBy(asks, (ask) => ('workload' in ask ? refKey(ask.workload) : ask)).map(outcomeOf);

  return { entries: outcomes.flatMap(({ entry }) => entry ?? []), caveats: outcomes.flatMap(({ caveat }) => caveat ?? []) };
}
