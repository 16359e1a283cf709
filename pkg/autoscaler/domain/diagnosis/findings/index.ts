import { isFresh } from '../../autoscaler/status/freshness';
import { isHalted } from '../../state/assess';
import type { Autoscaling } from '../../state/describe';
import { livePools } from '../../state/livePools';
import { atMax } from './atMax';
import { backoff } from './backoff';
import { badBounds, noQuantity } from './badBounds';
import { deletionHangs } from './deletionHangs';
import { drift } from './drift';
import { boundsDue, holdDue, pauseDue } from './due';
import { refusesEmpty, rememberedNode } from './emptyPools';
import { type Case, type Finding, FINDINGS, type Rule, SEVERITIES } from './finding';
import { flapping } from './flapping';
import { fromZero } from './fromZero';
import { hpasOutgrow } from './hpas';
import { machinesFailing } from './machinesFailing';
import { missingNodes } from './missingNodes';
import { outOfBounds } from './outOfBounds';
import { pauseUndone, rolloutEnded } from './pauseOutcome';
import { removalFails } from './removalFails';
import { besideKarpenter, erasesFields, twoAutoscalers, twoBounds } from './rivals';
import { rollout } from './rollout';
import { prioritiesIgnored, unbalanced } from './silentSettings';
import { hintedDrain, silentDrain } from './slowDrain';
import { staleCopy } from './staleCopy';
import { clusterLimit, neverFits, undeclared } from './stuckPods';
import { clusterUnhealthy, poolUnhealthy } from './unhealthy';
import { unreadBounds } from './unreadBounds';
import { noGroups, unreported } from './unreported';

/** These hold whether or not the autoscaler runs. */
const RULES: Rule[] = [
  backoff, badBounds, besideKarpenter, boundsDue, clusterUnhealthy, deletionHangs, drift, erasesFields, flapping, fromZero, holdDue,
  machinesFailing, missingNodes, noGroups, noQuantity, outOfBounds, pauseDue, pauseUndone, poolUnhealthy, prioritiesIgnored, removalFails,
  rolloutEnded, staleCopy, twoAutoscalers, twoBounds, unreadBounds, unreported,
];

/** These speak of what the autoscaler is about to do. */
const WHILE_RUNNING: Rule[] = [hintedDrain, rollout];

/** So do these, from a simulation or from lists that only the tab reads. */
const SIMULATED: Rule[] = [atMax, clusterLimit, hpasOutgrow, neverFits, refusesEmpty, rememberedNode, silentDrain, unbalanced, undeclared];

/** An old report says nothing of the present. */
function withoutOldReport(autoscaling: Autoscaling): Autoscaling {
  const { facts, report, configuredPools } = autoscaling;

  return !report || isFresh(facts.status) ? autoscaling : { ...autoscaling, report: null, pools: livePools(configuredPools) };
}

const rank = ({ severity, code }: Finding): number => SEVERITIES.indexOf(severity) * FINDINGS.length + FINDINGS.indexOf(code);

/** What needs attention, worst first. */
export function findAll(known: Case): { findings: Finding[]; unsimulated: Finding[] } {
  const found = { ...known, autoscaling: withoutOldReport(known.autoscaling) };
  const isRunning = !isHalted(known.autoscaling);
  const findBy = (rules: Rule[]) => rules.flatMap((rule) => rule(found) || []);
  const worstFirst = (findings: Finding[]) => findings.toSorted((a, b) => rank(a) - rank(b));
  const unsimulated = worstFirst(findBy(isRunning ? [...RULES, ...WHILE_RUNNING] : RULES));

  return { unsimulated, findings: worstFirst([...unsimulated, ...findBy(isRunning ? SIMULATED : [])]) };
}
