import { MINUTE } from '../kube/duration';
import { timeOf } from '../kube/objects';
import type { Message } from '../message';
import { isDenied, type Problem } from '../reading';
import type { Facts, Source } from '../sources/source';
import { isFresh, STALE_AFTER } from '../status/freshness';
import { clusterActivity, type State } from './states';

const SLOW_START = 5 * MINUTE;

export const CAUSE_CODES = [
  'pausing',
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

function fromStatus(facts: Facts, source: Source): Omit<Assessment, 'problem'> {
  const { value: status, readAt = 0 } = facts.status;

  if (!status) {
    const notInstalled = facts.installations?.length === 0 ? { code: 'not-installed' } : null;

    return { state: 'not-running', cause: installationFault(facts) ?? (source.silence ? source.silence(facts) : notInstalled) };
  }
  if (status.error) {
    return { state: 'unreadable', cause: null };
  }
  if (!isFresh(facts.status)) {
    return { state: 'stale', cause: installationFault(facts) };
  }
  if (status.report.phase === 'Initializing') {
    const { message } = status.report;
    const slow = readAt - (timeOf(status.configMap.metadata.creationTimestamp) ?? readAt) > SLOW_START;

    return {
      state: 'starting',
      cause: installationFault(facts) ?? (message ? { code: 'start-message', values: { message } } : slow ? { code: 'slow-start' } : null),
    };
  }

  return { state: clusterActivity(status.report), cause: null };
}

/** The cluster's state, by the order of precedence in docs/states.md. */
export function assess(facts: Facts, source: Source, { configured, paused }: { configured: boolean; paused: boolean }): Assessment {
  const { value, failedAt = 0, failingSince = 0 } = facts.status;
  const problem = facts.cluster.ready ? (facts.status.problem ?? null) : NOT_READY;
  const lastKnownHolds =
    value !== undefined && facts.cluster.ready && !isDenied(problem ?? undefined) && failedAt - failingSince <= STALE_AFTER;

  if (!configured && value === null && (!problem || lastKnownHolds)) {
    return { state: 'off', cause: null, problem };
  }
  if (paused && (configured || value)) {
    const stillReports = !problem && isFresh(facts.status);

    return { state: 'paused', cause: stillReports ? { code: 'pausing' } : null, problem };
  }
  if (problem && !lastKnownHolds) {
    return { state: isDenied(problem) ? 'no-access' : 'unreachable', cause: null, problem };
  }

  return value === undefined ? { state: 'checking', cause: null, problem } : { ...fromStatus(facts, source), problem };
}
