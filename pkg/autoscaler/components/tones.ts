import type { State } from '../domain/state/states';

export type Tone = 'error' | 'warning' | 'info' | 'success' | 'quiet';

export const TONE_ICONS: Record<Tone, string> = {
  error:   'icon-error',
  warning: 'icon-warning',
  info:    'icon-info-circle',
  success: 'icon-checkmark',
  quiet:   'icon-dot-open',
};

export const STATE_LOOKS: Record<State, { tone: Tone; icon: string }> = {
  unhealthy:      { tone: 'error', icon: 'icon-error' },
  backoff:        { tone: 'error', icon: 'icon-warning' },
  'not-running':  { tone: 'error', icon: 'icon-close' },
  stale:          { tone: 'warning', icon: 'icon-history' },
  unreadable:     { tone: 'warning', icon: 'icon-question-mark' },
  unreachable:    { tone: 'warning', icon: 'icon-endpoints_disconnected' },
  'at-max':       { tone: 'warning', icon: 'icon-upgrade-alt' },
  paused:         { tone: 'warning', icon: 'icon-pause' },
  'no-access':    { tone: 'quiet', icon: 'icon-lock' },
  starting:       { tone: 'info', icon: 'icon-dot-half' },
  'scaling-up':   { tone: 'info', icon: 'icon-chevron-up' },
  'scaling-down': { tone: 'info', icon: 'icon-chevron-down' },
  steady:         { tone: 'success', icon: 'icon-checkmark' },
  checking:       { tone: 'quiet', icon: 'icon-dot-open' },
  off:            { tone: 'quiet', icon: 'icon-minus' },
};
