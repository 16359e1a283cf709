// What the autoscaler assumes of an empty pool is not a fact, and we see only a part of it.
import type { CauseCode } from '../../autoscaler/events/causes';
import { groupBy } from '../../collections';
import type { LivePool } from '../../model/livePool';
import type { PendingWorkload } from '../pending/explainPending';
import { capacityFix, type Case, editFix, type Finding, type Rule, waitingEvidence } from './finding';

interface Refused {
  pool: LivePool;
  row: PendingWorkload;
}

/** The empty pools of which we cannot say why the autoscaler refuses them, for one of these causes. */
function refusedEmpty({ pending }: Case, ...codes: CauseCode[]): Map<string, Refused[]> {
  const rows = pending.filter(({ verdict, causes }) => verdict === 'unknown' && causes.some(({ code }) => codes.includes(code)));
  const refused = rows.flatMap((row) =>
    row.fits.filter(({ code, pool }) => code === 'unknown' && pool.wanted === 0).map(({ pool }) => ({ pool, row })));

  return groupBy(refused, ({ pool }) => pool.id);
}

function lackOf({ causes, selects }: PendingWorkload): string[] {
  return causes.flatMap(({ code, text }) => (code === 'node-selector' ? selects : /^Insufficient (.+)/.exec(text)?.[1] ?? []));
}

export const refusesEmpty: Rule = (found) => [...refusedEmpty(found, 'insufficient', 'node-selector').values()].map((refused): Finding => {
  const [{ pool }] = refused;
  const what = [...new Set(refused.flatMap(({ row }) => lackOf(row)))].join(', ');

  return {
    code:     'refuses-empty',
    severity: 'warning',
    values:   { pool: pool.name, what, cloud: found.autoscaling.facts.cluster.cloud ?? 'none' },
    evidence: refused.map(({ row }) => waitingEvidence(row)),
    fix:      capacityFix(pool),
  };
});

/** It keeps its copy of a pool's last node, taints and all, until it restarts. */
export const rememberedNode: Rule = (found) => [...refusedEmpty(found, 'taint').values()]
  .filter(([{ pool, row }]) => row.fits.some((fit) => fit.pool.id === pool.id && fit.doubts.some(({ code }) => code === 'disagrees')))
  .map((refused): Finding => ({
    code:     'remembered-node',
    severity: 'warning',
    values:   { pool: refused[0].pool.name },
    evidence: refused.map(({ row }) => waitingEvidence(row)),
    fix:      editFix(refused[0].pool, 'add-one', { count: '1' }),
  }));
