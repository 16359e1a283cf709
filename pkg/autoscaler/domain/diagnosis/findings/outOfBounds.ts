import { validateScaling } from '../../scaling/validateScaling';
import { editFix, forEachPool } from './finding';

export const outOfBounds = forEachPool((pool) => {
  const issue = validateScaling({ ...pool.bounds, count: pool.count }, pool).find(({ fix }) => fix !== undefined);

  return issue ? {
    code:     issue.code === 'below-min' ? 'below-min' : 'above-max',
    severity: 'warning',
    values:   { ...issue.values, count: pool.count ?? 0 },
    fix:      editFix(pool, 'set-count', { count: String(issue.fix) }),
  } : null;
});
