import { validateScaling } from '../../scaling/validateScaling';
import { editFix, forEachConfiguredPool } from './finding';

export const outOfBounds = forEachConfiguredPool((pool) => {
  const issue = validateScaling({ ...pool.bounds, count: pool.count }, pool).find(({ fix }) => fix !== undefined);

  return issue ? {
    code:     issue.code === 'below-min' ? 'below-min' : 'above-max',
    severity: 'warning',
    values:   { ...issue.values, count: pool.count ?? 0, provider: pool.address ? pool.provider.name : 'other' },
    fix:      editFix(pool, 'set-count', { count: String(issue.fix) }),
  } : null;
});
