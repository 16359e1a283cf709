// The exact change that removes a cause.
import { quote } from 'shell-quote';
import { present } from '../collections';
import type { Blocker } from '../forecast/shrink/blocker';
import type { ObjectRef, Pod } from '../kube/objects';
import { AUTOSCALER_ANNOTATION, isFinished, refKey, workloadOf } from '../kube/pods';
import type { LivePool } from '../model/livePool';
import type { Snapshot } from '../model/snapshot';
import type { PoolEdit } from '../scaling/draft';
import { releaseEdit } from '../scaling/hold';
import { groupInSteps, type Steps } from '../steps';
import type { Cause } from './causes';

/** A command for the user to run, or an edit for our editor. */
export type Remedy = { command: string } | { pool: LivePool; edit: PoolEdit };

/** A Job's template cannot be changed, and another controller's may be anywhere. */
const WITH_TEMPLATE = ['Deployment', 'StatefulSet'];

const SAFE_VOLUMES = `${ AUTOSCALER_ANNOTATION }safe-to-evict-local-volumes`;
const PLAIN_WORD = /^[\w./=,-]+$/;

const kubectl = (...words: string[]): Remedy =>
  ({ command: ['kubectl', ...words.map((word) => (PLAIN_WORD.test(word) ? word : quote([word])))].join(' ') });

const patch = ({ kind, namespace = '', name }: ObjectRef, change: object): Remedy =>
  kubectl('-n', namespace, 'patch', `${ kind.toLowerCase() }/${ name }`, '--type=merge', '-p', JSON.stringify(change));

/** Lets one more pod be down than is down now. */
function loosenBudget(ref: ObjectRef, { podDisruptionBudgets }: Snapshot): Remedy {
  const budget = podDisruptionBudgets?.find(({ metadata }) => metadata.name === ref.name && metadata.namespace === ref.namespace);
  const { expectedPods = 0, currentHealthy = 0 } = budget?.status ?? {};

  return patch(ref, { spec: { minAvailable: null, maxUnavailable: Math.max(expectedPods - currentHealthy, 0) + 1 } });
}

/** The narrower annotation, where local volumes are all that stands in the way. It keeps the volumes that it names already. */
function annotationFor(blockers: Blocker[], pods: Pod[]): [key: string, value: string] {
  const isOnlyVolumes = blockers.every(({ code, values }) => code === 'local-storage' && values?.byVolume === 'true');
  const lists = [...pods.map(({ metadata }) => metadata.annotations?.[SAFE_VOLUMES]), ...blockers.map(({ values }) => values?.volumes)];
  const volumes = new Set(lists.filter(present).flatMap((list) => String(list).split(',')));

  return isOnlyVolumes ? [SAFE_VOLUMES, [...volumes].join()] : [`${ AUTOSCALER_ANNOTATION }safe-to-evict`, 'true'];
}

function allowEviction(workload: ObjectRef, blockers: Blocker[], pods: Pod[]): Remedy {
  const { kind, namespace = '' } = workload;
  const [key, value] = annotationFor(blockers, pods);

  return WITH_TEMPLATE.includes(kind)
    ? patch(workload, { spec: { template: { metadata: { annotations: { [key]: value } } } } })
    : kubectl('-n', namespace, 'annotate', '--overwrite', ...pods.map(({ metadata }) => `pod/${ metadata.name }`), `${ key }=${ value }`);
}

const unprotect = (nodes: string[]): Remedy =>
  kubectl('annotate', ...nodes.map((node) => `node/${ node }`), `${ AUTOSCALER_ANNOTATION }scale-down-disabled-`);

/** `nodes` are those that the cause keeps, and `size` is what their pool would shrink to. */
type RemedyFor = (cause: Cause, nodes: string[], size?: number) => Remedy;

export function* remediesIn(snapshot: Snapshot): Steps<RemedyFor> {
  const unfinished = snapshot.pods?.filter((pod) => !isFinished(pod)) ?? [];
  const byWorkload = yield* groupInSteps(unfinished, (pod) => refKey(workloadOf(pod)));

  return (cause, nodes, size) => {
    switch (cause.kind) {
    case 'budget': return loosenBudget(cause.budget, snapshot);
    case 'workload': return allowEviction(cause.workload, cause.blockers, byWorkload.get(refKey(cause.workload)) ?? []);
    case 'protection': return unprotect(nodes);
    case 'minimum': return { pool: cause.pool, edit: cause.pool.hold ? releaseEdit(cause.pool) : { min: String(size) } };
    }
  };
}
