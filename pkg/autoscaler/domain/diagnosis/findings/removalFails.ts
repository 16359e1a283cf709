import { failedRemovals } from '../../state/removals';
import type { Evidence, Rule } from './finding';

export const removalFails: Rule = ({ snapshot }) => {
  const existing = new Set(snapshot.nodes?.map(({ metadata }) => metadata.name));
  const failures = [...failedRemovals(snapshot)].filter(([name]) => existing.has(name));
  const evidence = failures.map(([name, failure]): Evidence => ({
    code:   'removal-error',
    object: { kind: 'Node', name },
    values: { ...failure },
  }));

  return failures.length > 0 && { code: 'removal-fails', severity: 'error', values: { count: failures.length }, evidence };
};
