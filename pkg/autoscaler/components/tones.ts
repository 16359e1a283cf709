import type { ClusterAnswer } from '../domain/diagnosis/answer';
import { standingOf, troubleInPlaceOfState } from '../domain/fleet/fleet';
import { isOnItsWay } from '../domain/state/assess';
import type { State } from '../domain/state/states';

export type Tone = 'error' | 'warning' | 'info' | 'success' | 'quiet';

export const TONE_ICONS: Record<Tone, string> = {
  error:   'icon-error',
  warning: 'icon-warning',
  info:    'icon-info-circle',
  success: 'icon-checkmark',
  quiet:   'icon-dot-open',
};

interface Look {
  tone: Tone;
  icon: string;
}

export const STATE_LOOKS: Record<State, Look> = {
  unhealthy:      { tone: 'error', icon: 'icon-error' },
  backoff:        { tone: 'error', icon: 'icon-warning' },
  'not-running':  { tone: 'error', icon: 'icon-close' },
  stale:          { tone: 'warning', icon: 'icon-history' },
  unreadable:     { tone: 'warning', icon: 'icon-question-mark' },
  unreachable:    { tone: 'warning', icon: 'icon-endpoints_disconnected' },
  'pods-waiting': { tone: 'warning', icon: 'icon-warning' },
  'at-max':       { tone: 'info', icon: 'icon-upgrade-alt' },
  paused:         { tone: 'warning', icon: 'icon-pause' },
  'no-access':    { tone: 'quiet', icon: 'icon-lock' },
  starting:       { tone: 'info', icon: 'icon-dot-half' },
  'scaling-up':   { tone: 'info', icon: 'icon-chevron-up' },
  'scaling-down': { tone: 'info', icon: 'icon-chevron-down' },
  steady:         { tone: 'success', icon: 'icon-checkmark' },
  karpenter:      { tone: 'quiet', icon: 'icon-info-circle' },
  checking:       { tone: 'quiet', icon: 'icon-dot-open' },
  off:            { tone: 'quiet', icon: 'icon-minus' },
};

/** A calm state looks calm only while nothing needs attention, and green only once that has been checked. */
export function lookOf(answer: ClusterAnswer): Look {
  const { autoscaling } = answer;
  const look = STATE_LOOKS[isOnItsWay(autoscaling) ? 'starting' : autoscaling.state];
  const standing = standingOf(answer);
  const trouble = troubleInPlaceOfState(answer);

  if (trouble) {
    return { tone: trouble.severity, icon: TONE_ICONS[trouble.severity] };
  }
  if (look.tone === 'success' && !standing) {
    return STATE_LOOKS.checking;
  }

  return look.tone === 'info' && standing === 'attention' ? { ...look, tone: 'warning' } : look;
}
