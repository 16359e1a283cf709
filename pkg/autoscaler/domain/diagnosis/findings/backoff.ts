import { maxBy } from '../../collections';
import { settingOf } from '../../model/providers';
import { editFix, type Evidence, forEachPool } from './finding';
import { machineEvidence, machinesWithoutNode, viewMachineFix } from './machineEvidence';

export const backoff = forEachPool((pool, found) => {
  if (pool.group?.scaleUp.status !== 'Backoff') {
    return null;
  }
  const { code = '', message = '' } = pool.group.scaleUp.backoff ?? {};
  const failure = maxBy(found.histories.get(pool.group.name)?.failures ?? [], ({ at }) => at);
  // The text form of the report gives no cause, but the event of the failure does.
  const text = message || failure?.message || code;
  const quote: Evidence[] = text ? [{ code: 'quote', values: { text } }] : [];
  const machines = machinesWithoutNode(pool, found);
  const mayOnlyBeSlow = code === 'timeout' && !!pool.provider.settings.provisionTime && !settingOf(pool, 'provisionTime');

  return {
    code:     'backoff',
    severity: 'error',
    values:   { cause: code === 'timeout' ? 'timeout' : 'other' },
    since:    failure?.at,
    evidence: [...quote, ...machines.map(machineEvidence)],
    fix:      viewMachineFix(machines) ?? (mayOnlyBeSlow ? editFix(pool, 'tune', {}, 'tuning') : null),
  };
});
