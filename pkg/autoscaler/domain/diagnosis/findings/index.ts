import { atMax } from './atMax';
import { backoff } from './backoff';
import { badBounds, noQuantity } from './badBounds';
import { drift } from './drift';
import { type Case, type Finding, FINDINGS, type Rule, SEVERITIES } from './finding';
import { flapping } from './flapping';
import { fromZero } from './fromZero';
import { missingNodes } from './missingNodes';
import { outOfBounds } from './outOfBounds';
import { pauseUndone, rolloutEnded } from './pauseOutcome';
import { erasesFields, twoAutoscalers, twoBounds } from './rivals';
import { rollout } from './rollout';
import { staleCopy } from './staleCopy';
import { clusterUnhealthy, poolUnhealthy } from './unhealthy';
import { unreadBounds } from './unreadBounds';
import { noGroups, unreported } from './unreported';

const RULES: Rule[] = [
  atMax, backoff, badBounds, clusterUnhealthy, drift, erasesFields, flapping, fromZero, missingNodes, noGroups, noQuantity, outOfBounds,
  pauseUndone, poolUnhealthy, rollout, rolloutEnded, staleCopy, twoAutoscalers, twoBounds, unreadBounds, unreported,
];

const rank = ({ severity, code }: Finding): number => SEVERITIES.indexOf(severity) * FINDINGS.length + FINDINGS.indexOf(code);

/** What needs attention, worst first. */
export const findAll = (found: Case): Finding[] => RULES.flatMap((rule) => rule(found)).sort((a, b) => rank(a) - rank(b));
