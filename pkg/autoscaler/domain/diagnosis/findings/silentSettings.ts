// Settings that do nothing, and say so at most in a log.
import { parsePriorities, PRIORITY_CONFIG_MAP } from '../../autoscaler/priorities';
import type { Case, Finding, Rule } from './finding';

/** The autoscaler complains only when it scales up, so the ConfigMap itself has the last word where it was read. */
function faultOfPriorities({ snapshot: { priorityExpander }, autoscaling, timeline }: Case): string | undefined {
  if (priorityExpander === undefined || !autoscaling.behaviour.expanders.includes('priority')) {
    return timeline.find(({ reason }) => reason === 'PriorityConfigMapInvalid')?.message;
  }

  const priorities = priorityExpander && parsePriorities(priorityExpander);

  if (!priorities) {
    return '';
  }

  return 'fault' in priorities && priorities.fault === 'invalid' ? priorities.text : undefined;
}

export const prioritiesIgnored: Rule = (found) => {
  const text = faultOfPriorities(found);

  return text !== undefined && {
    code:     'priorities-ignored',
    severity: 'warning',
    values:   { name: PRIORITY_CONFIG_MAP, isMissing: String(found.snapshot.priorityExpander === null) },
    evidence: text ? [{ code: 'quote', values: { text } }] : [],
  };
};

export const unbalanced: Rule = ({ imbalances }) => imbalances.map(({ pools: [pool, other], labels }): Finding =>
  ({ code: 'unbalanced', severity: 'info', values: { pool, other, labels: labels.join(', '), label: labels[0] } }));
