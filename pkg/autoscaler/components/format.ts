import { cached } from '../domain/collections';
import { DAY, HOUR, MINUTE, SECOND } from '../domain/kube/duration';
import { locale, t } from '../rancher/dashboard/i18n';

const UNITS = [['days', DAY], ['hours', HOUR], ['minutes', MINUTE], ['seconds', SECOND]] as const;

export function formatDuration(ms: number): string {
  // Two of a unit before it takes over, since "1 h" would hide up to an hour.
  const [unit, size] = UNITS.find(([, length]) => ms >= 2 * length) ?? UNITS[3];

  return t(`duration.${ unit }`, { count: Math.max(Math.floor(ms / size), 0) });
}

/** Making a formatter takes far longer than using it, and a chart or a table has hundreds of times. */
function timeFormat(options: Intl.DateTimeFormatOptions): (at: number) => string {
  const byLocale = new Map<string, Intl.DateTimeFormat>();

  return (at) => cached(byLocale, locale(), () => new Intl.DateTimeFormat(locale(), options)).format(at);
}

export const formatTime = (at: number): string => new Date(at).toLocaleString(locale());

export const formatShortTime = timeFormat({ month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

export const formatDay = timeFormat({ month: 'short', day: 'numeric' });

export const formatClock = timeFormat({ timeStyle: 'short' });

/** Unknown is never shown as zero. */
export const orDash = (value: number | null): string | number => value ?? '–';

export const formatFigure = (value: number | null): string => (value === null ? '–' : value.toLocaleString(locale()));
