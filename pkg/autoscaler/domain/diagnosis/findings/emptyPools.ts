// What the autoscaler assumes of an empty pool is not a fact, and we see only a part of it.
import type { Cause, CauseCode } from '../../autoscaler/events/causes';
import { groupBy } from '../../collections';
import { ZONE } from '../../kube/selector';
import type { LivePool } from '../../model/livePool';
import type { PendingWorkload } from '../pending/explainPending';
import { isUnexplained } from '../pending/namedCauses';
import { capacityFix, type Case, editFix, type Finding, type Rule, waitingEvidence } from './finding';

interface Refused {
  pool: LivePool;
  row: PendingWorkload;
  causes: Cause[];
}

/** The empty pools that we cannot judge, where no other pool accounts for one of these causes. */
function refusedEmpty(found: Case, isWanted: (cause: Cause, found: Case) => boolean): Map<string, Refused[]> {
  const refused = found.pending.filter(({ verdict }) => verdict !== 'coming' && verdict !== 'has-room').flatMap((row) => {
    const causes = row.causes.filter((cause) => isWanted(cause, found) && isUnexplained(cause, row.fits));
    const empty = row.fits.filter(({ code, pool }) => code === 'unknown' && pool.wanted === 0);

    return causes.length ? empty.map(({ pool }) => ({ pool, row, causes })) : [];
  });

  return groupBy(refused, ({ pool }) => pool.id);
}

function lackOf({ row, causes }: Refused): string[] {
  const ofLabels: Partial<Record<CauseCode, string[]>> = { 'node-selector': row.selects, 'volume-zone': [ZONE] };

  return causes.flatMap(({ code, text }) => ofLabels[code] ?? text.replace('Insufficient ', ''));
}

/** A cloud knows the CPU and memory of its own machines. */
function mayBeDeclared({ code, text }: Cause, { autoscaling }: Case): boolean {
  const isKnown = /^Insufficient (cpu|memory)$/.test(text) && !!autoscaling.facts.cluster.cloud;

  return ['insufficient', 'node-selector', 'volume-zone'].includes(code) && !isKnown;
}

export const refusesEmpty: Rule = (found) => [...refusedEmpty(found, mayBeDeclared).values()].map((refused): Finding => {
  const [{ pool }] = refused;
  const what = [...new Set(refused.flatMap(lackOf))].join(', ');

  return {
    code:     'refuses-empty',
    severity: 'warning',
    values:   { pool: pool.name, what, cloud: found.autoscaling.facts.cluster.cloud ?? 'none' },
    evidence: refused.map(({ row }) => waitingEvidence(row)),
    fix:      capacityFix(pool),
  };
});

/** It keeps its copy of a pool's last node, taints and all, until it restarts. */
export const rememberedNode: Rule = (found) => [...refusedEmpty(found, ({ code }) => code === 'taint').values()]
  .filter(([{ pool, row }]) => row.fits.some((fit) => fit.pool.id === pool.id && fit.doubts.some(({ code }) => code === 'disagrees')))
  .map((refused): Finding => ({
    code:     'remembered-node',
    severity: 'warning',
    values:   { pool: refused[0].pool.name },
    evidence: refused.map(({ row }) => waitingEvidence(row)),
    fix:      editFix(refused[0].pool, 'add-one', { count: '1' }),
  }));
