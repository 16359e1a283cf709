import type { Health } from '../../domain/autoscaler/status/report';
import { present } from '../../domain/collections';
import type { LivePool } from '../../domain/model/livePool';
import { holdOf, type Pool, temporaryOf } from '../../domain/model/pool';
import { brokenHoldOf } from '../../domain/scaling/hold';
import type { ByRole } from '../../domain/scaling/validateScaling';
import { t } from '../../rancher/dashboard/i18n';

export function poolCounts({ ready, wanted, autoscaled }: LivePool): string {
  if (wanted === null) {
    return t('pool.countUnknown');
  }
  if (ready !== null) {
    return t('pool.readyAndWanted', { ready, wanted });
  }

  return autoscaled ? t('pool.wanted', { wanted }) : t('pool.machines', { wanted });
}

export function poolRoles(pool: Pool, among: readonly (keyof ByRole)[]): string {
  return among
    .filter((role) => pool[role])
    .map((role) => t(`role.${ role }`))
    .join(', ');
}

export function countOwner({ countManager }: Pool): string | null {
  return countManager === null ? null : t('pool.countOwned', { manager: countManager || t('pool.infrastructure') });
}

export function backoffReason({ group }: LivePool): string | null {
  const { code, message } = group?.scaleUp.backoff ?? {};

  return code === 'timeout' ? t('pool.timedOut') : message || code || null;
}

const TROUBLED = ['unready', 'notStarted', 'unregistered', 'longUnregistered'] as const;

/** The counts that are worth a mention only when they are not zero. */
export const troubledNodes = (health: Health): string[] =>
  TROUBLED.map((kind) => health[kind] && t(`nodeCount.${ kind }`, { count: health[kind] ?? 0 })).filter(present);

export function nodeCounts(health: Health): string | null {
  const { ready, registered } = health;

  return ready === null || registered === null ? null : [t('nodeCount.ready', { ready, registered }), ...troubledNodes(health)].join(', ');
}

export function holdText(pool: Pool): string | null {
  const [hold, broken] = [holdOf(pool), brokenHoldOf(pool)];
  const end = hold?.until ? ` ${ t('term.meantUntil', { until: Date.parse(hold.until) }) }` : '';

  return hold ? t('pool.held', { ...hold }) + end : broken && t('pool.holdBroken', { ...broken });
}

export function temporaryText(pool: Pool): string | null {
  const note = temporaryOf(pool);
  const [min, max] = (['min', 'max'] as const).map((bound) => note?.[bound]?.from ?? 'none');
  const reason = note?.reason ? t('pause.because', { reason: note.reason }) : '';

  return note && t('term.inForce', { min, max, reason, by: note.by, until: Date.parse(note.until) });
}
