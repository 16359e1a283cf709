import { isFresh } from '../../autoscaler/status/freshness';
import type { Autoscaling } from '../../state/describe';
import { livePools } from '../../state/livePools';
import { atMax } from './atMax';
import { backoff } from './backoff';
import { badBounds, noQuantity } from './badBounds';
import { drift } from './drift';
import { boundsDue, holdDue, pauseDue } from './due';
import { type Case, type Finding, FINDINGS, type Rule, SEVERITIES } from './finding';
import { flapping } from './flapping';
import { fromZero } from './fromZero';
import { hpasOutgrow } from './hpas';
import { missingNodes } from './missingNodes';
import { outOfBounds } from './outOfBounds';
import { pauseUndone, rolloutEnded } from './pauseOutcome';
import { removalFails } from './removalFails';
import { besideKarpenter, erasesFields, twoAutoscalers, twoBounds } from './rivals';
import { rollout } from './rollout';
import { staleCopy } from './staleCopy';
import { clusterLimit, neverFits, undeclared } from './stuckPods';
import { clusterUnhealthy, poolUnhealthy } from './unhealthy';
import { unreadBounds } from './unreadBounds';
import { noGroups, unreported } from './unreported';

/** These hold whether or not the autoscaler runs. */
const RULES: Rule[] = [
  backoff, badBounds, besideKarpenter, boundsDue, clusterUnhealthy, drift, erasesFields, flapping, fromZero, holdDue, missingNodes,
  noGroups, noQuantity, outOfBounds, pauseDue, pauseUndone, poolUnhealthy, removalFails, rolloutEnded, staleCopy, twoAutoscalers,
  twoBounds, unreadBounds, unreported,
];

/** These speak of what the autoscaler is about to do. */
const PREDICTIONS: Rule[] = [atMax, clusterLimit, hpasOutgrow, neverFits, rollout, undeclared];

/** An old report says nothing of the present. */
function withoutOldReport(autoscaling: Autoscaling): Autoscaling {
  const { facts, report, configuredPools } = autoscaling;

  return !report || isFresh(facts.status) ? autoscaling : { ...autoscaling, report: null, pools: livePools(configuredPools) };
}

const rank = ({ severity, code }: Finding): number => SEVERITIES.indexOf(severity) * FINDINGS.length + FINDINGS.indexOf(code);

/** What needs attention, worst first. */
export function findAll(known: Case): Finding[] {
  const found = { ...known, autoscaling: withoutOldReport(known.autoscaling) };
  const isSilent = ['stale', 'not-running'].includes(known.autoscaling.state);
  const rules = isSilent ? RULES : [...RULES, ...PREDICTIONS];

  return rules.flatMap((rule) => rule(found) || []).sort((a, b) => rank(a) - rank(b));
}
