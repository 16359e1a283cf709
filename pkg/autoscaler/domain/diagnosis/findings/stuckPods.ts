// Pods that wait for something other than a pool's maximum.
import { groupBy, sum } from '../../collections';
import type { PendingWorkload } from '../pending/explainPending';
import type { Verdict } from '../pending/verdict';
import { capacityFix, type Case, type Evidence, type Finding, type Rule, waitingEvidence } from './finding';

function about(code: Finding['code'], stuck: PendingWorkload[], more: Partial<Finding> = {}): Finding[] {
  const values = { count: sum(stuck.map(({ count, leftOver }) => leftOver?.count ?? count)), ...more.values };

  return stuck.length ? [{ code, severity: 'warning', evidence: stuck.map(waitingEvidence), ...more, values }] : [];
}

const judged = ({ pending }: Case, wanted: Verdict): PendingWorkload[] => pending.filter(({ verdict }) => verdict === wanted);

export const clusterLimit: Rule = (found) => about('cluster-limit', judged(found, 'cluster-limit'));

function misfitEvidence({ workload, fits, leftOver }: PendingWorkload): Evidence {
  const { pool, lacks } = leftOver?.nearest ?? fits[0];

  return { code: 'misfit', object: workload, values: { pool: pool.name }, refusal: lacks.at(0) };
}

export const neverFits: Rule = (found) => {
  // Without any pool, that is the finding.
  const stuck = judged(found, 'never-fits').filter(({ fits }) => fits.length);

  return about('never-fits', stuck, { evidence: stuck.map(misfitEvidence), fix: { action: 'view-pending', label: 'view-pending' } });
};

export const undeclared: Rule = (found) => {
  const byPool = groupBy(judged(found, 'undeclared'), ({ fits: [nearest] }) => nearest.pool);

  return [...byPool].flatMap(([pool, stuck]) => {
    const missing = new Set(stuck.flatMap(({ fits: [nearest] }) => nearest.lacks.map(({ values }) => values?.what)));

    return about('undeclared', stuck, { values: { pool: pool.name, what: [...missing].join(', ') }, fix: capacityFix(pool) });
  });
};
