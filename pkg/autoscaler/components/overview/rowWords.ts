import { type FleetRow, standingOf } from '../../domain/fleet/fleet';
import { gapTexts, say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';

/** What a row needs attention for: on screen and in the CSV. */
export function attentionText(row: FleetRow): string | null {
  const { findings: [finding], gaps, autoscaling: { state, cause, waiting } } = row;

  if (finding) {
    return t(`finding.${ finding.code }.title`, finding.values);
  }
  if (cause) {
    return say('cause', cause);
  }

  return standingOf(row) === 'attention' ? t(`state.${ state }.next`, { waiting: String(!!waiting) }) : gapTexts(gaps).join(' ') || null;
}
