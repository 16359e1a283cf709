import { isFresh, STALE_AFTER } from '../autoscaler/status/freshness';
import type { Report } from '../autoscaler/status/report';
import { present } from '../collections';
import { MINUTE } from '../kube/duration';
import { type ConfigMap, timeOf } from '../kube/objects';
import type { Message } from '../message';
import type { Facts } from '../model/facts';
import { isDenied, type Problem } from '../reading';
import type { Source } from '../sources/source';
import type { State } from './states';
import { stateOfReport, type WaitingPods } from './waiting';

const SLOW_START = 5 * MINUTE;
/** How long a new pod may take to be rolled out, pull its image and report. */
const FIRST_REPORT = 3 * MINUTE;

export const CAUSE_CODES = [
  'pausing',
  'resuming',
  'provisioning',
  'logged-out',
  'slow-start',
  'start-message',
  'installing',
  'install-failed',
  'feature-off',
  'prime-only',
  'no-chart-repository',
  'pod-failing',
  'status-disabled',
  'not-installed',
] as const;

export interface Assessment {
  state: State;
  cause: Message | null;
  /** Why the last read failed. Beside a state that is not itself a failure, that state is the last one known. */
  problem: Problem | null;
}

const NOT_READY: Problem = { kind: 'not-ready', detail: '' };

/** What the autoscaler's Deployment says about its silence. */
function installationFault({ installations }: Facts): Message | null {
  const pod = installations?.find((installation) => installation.pod?.failure)?.pod;

  if (pod?.failure) {
    return { code: 'pod-failing', values: { pod: pod.name, reason: pod.failure, restarts: pod.restarts } };
  }

  return installations?.some(({ flags }) => flags['write-status-configmap'] === 'false') ? { code: 'status-disabled' } : null;
}

/** The autoscaler is silent for a reason that passes by itself. */
export const isOnItsWay = ({ cause }: Assessment): boolean => ['installing', 'provisioning', 'resuming'].includes(cause?.code ?? '');

function isAboutToReport({ status: { readAt = 0 }, resumedAt, installations }: Facts): boolean {
  const startedAt = [resumedAt, ...installations?.map(({ pod }) => pod?.createdAt) ?? []].filter(present);

  return startedAt.some((at) => readAt - at < FIRST_REPORT);
}

type Verdict = Omit<Assessment, 'problem'>;

function ofSilence(facts: Facts, source: Source): Verdict {
  const fault = installationFault(facts);
  const notInstalled = facts.installations?.length === 0 ? { code: 'not-installed' } : null;

  if (!fault && isAboutToReport(facts)) {
    return { state: 'starting', cause: { code: 'resuming' } };
  }

  return { state: 'not-running', cause: fault ?? (source.silence ? source.silence(facts) : notInstalled) };
}

function startCause({ message }: Report, configMap: ConfigMap, readAt: number): Message | null {
  const startedAt = timeOf(configMap.metadata.creationTimestamp) ?? readAt;

  if (message) {
    return { code: 'start-message', values: { message } };
  }

  return readAt - startedAt > SLOW_START ? { code: 'slow-start' } : null;
}

function ofStatus(facts: Facts, source: Source, waiting: WaitingPods | null): Verdict {
  const { value: status, readAt = 0 } = facts.status;

  if (status === undefined) {
    return { state: 'checking', cause: null };
  }
  if (!status) {
    return ofSilence(facts, source);
  }
  if (status.error) {
    return { state: 'unreadable', cause: null };
  }
  if (!isFresh(facts.status)) {
    return { state: 'stale', cause: installationFault(facts) };
  }
  if (status.report.phase === 'Initializing') {
    return { state: 'starting', cause: installationFault(facts) ?? startCause(status.report, status.configMap, readAt) };
  }

  return { state: stateOfReport(status.report, waiting), cause: null };
}

function ofProblem(problem: Problem): Verdict {
  const cause = problem.kind === 'logged-out' ? { code: 'logged-out' } : null;

  return { state: isDenied(problem) ? 'no-access' : 'unreachable', cause };
}

/** After a failure that may pass, what was last read stands for a while. */
function outweighsLastRead(problem: Problem, { value, failedAt = 0, failingSince = 0 }: Facts['status']): boolean {
  const isLasting = isDenied(problem) || problem.kind === 'not-ready' || problem.kind === 'logged-out';

  return value === undefined || isLasting || failedAt - failingSince > STALE_AFTER;
}

interface Circumstances {
  configured: boolean;
  paused: boolean;
  waiting: WaitingPods | null;
}

/** The cluster's state, by the order of precedence in docs/states.md. */
export function assess(facts: Facts, source: Source, { configured, paused, waiting }: Circumstances): Assessment {
  const { cluster, status } = facts;
  const problem = cluster.ready ? (status.problem ?? null) : NOT_READY;
  const isBlind = !!problem && outweighsLastRead(problem, status);

  if (facts.hasKarpenter && status.value === null && !isBlind) {
    return { state: 'karpenter', cause: null, problem };
  }
  if (paused && (configured || status.value)) {
    const stillReports = !problem && isFresh(status);

    return { state: 'paused', cause: stillReports ? { code: 'pausing' } : null, problem };
  }
  if (cluster.unprovisioned) {
    return { state: configured ? 'starting' : 'off', cause: { code: 'provisioning' }, problem: null };
  }
  if (isBlind) {
    return { ...ofProblem(problem), problem };
  }
  if (!configured && status.value === null) {
    return { state: 'off', cause: null, problem };
  }

  return { ...ofStatus(facts, source, waiting), problem };
}

const NOTHING_INSTALLED = ['not-installed', 'prime-only', 'feature-off', 'no-chart-repository'];

export const needsAutoscaler = ({ state, cause }: Assessment): boolean => state === 'off' || NOTHING_INSTALLED.includes(cause?.code ?? '');

/** No autoscaler is known to be at work. */
export function isHalted({ state, cause }: Assessment): boolean {
  const failsToStart = state === 'starting' && ['pod-failing', 'slow-start', 'start-message'].includes(cause?.code ?? '');

  return failsToStart || ['paused', 'stale', 'not-running', 'unreadable'].includes(state);
}

/** The state bears on all else that is said of the cluster, so every view explains it first. */
export const isInDoubt = (assessment: Assessment): boolean =>
  isHalted(assessment) || !!assessment.problem || !!assessment.cause || ['off', 'karpenter'].includes(assessment.state);
