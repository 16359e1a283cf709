import type { Step } from '../../domain/capacity/rehearsal/drill';
import type { Rehearsal } from '../../domain/capacity/rehearsal/rehearse';
import { minorOf } from '../../domain/kube/version';
import type { Autoscaling } from '../../domain/state/describe';
import { t } from '../../rancher/dashboard/i18n';
import type { Tone } from '../tones';

export const STEP_TONES: Record<Step['outcome'], Tone> = { done: 'success', hangs: 'error', unknown: 'quiet', 'not-reached': 'quiet' };

const VERDICT_TONES = {
  hangs:     'error',
  harms:     'warning',
  undrained: 'warning',
  unknown:   'quiet',
  passes:    'success',
  empty:     'quiet',
} as const;

function kindOf({ steps, doubts, procedure, down, stranded }: Rehearsal): keyof typeof VERDICT_TONES {
  const has = (outcome: Step['outcome']) => steps.some((step) => step.outcome === outcome);

  if (has('hangs')) {
    return 'hangs';
  }
  if (has('unknown') || doubts.length) {
    return 'unknown';
  }
  if (!steps.length) {
    return 'empty';
  }
  if (!procedure.drains) {
    return 'undrained';
  }

  return down.length || stranded.length ? 'harms' : 'passes';
}

/** The lower its `rank`, the worse. */
export function verdictOn(rehearsal: Rehearsal): { tone: Tone; text: string; rank: number } {
  const { pool, steps, procedure, down, stranded } = rehearsal;
  const kind = kindOf(rehearsal);
  const at = steps.findIndex(({ outcome }) => outcome === 'hangs') + 1;
  const values = { kind, pool, at, count: steps.length, down: down.length, stranded: stranded.length, inPlace: String(procedure.inPlace) };

  return { tone: VERDICT_TONES[kind], text: t('rehearsal.verdict', values), rank: Object.keys(VERDICT_TONES).indexOf(kind) };
}

/** Rancher upgrades its own autoscaler with the cluster, so for that one only today's version counts. */
export function mismatchText({ kind, installation, facts }: Autoscaling, planned?: string): string {
  const versions = [installation?.version, (kind !== 'rancher-managed' && planned) || facts.cluster.kubernetesVersion];
  const [autoscaler, cluster] = versions.map((version) => minorOf(version ?? ''));

  return autoscaler && cluster && autoscaler !== cluster ? t('rehearsal.mismatch', { autoscaler, cluster }) : '';
}
