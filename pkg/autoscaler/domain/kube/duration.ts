export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: SECOND, m: MINUTE, h: HOUR };
const PART = /(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|ms|s|m|h)/g;

/** A Go duration such as `1h30m`, in ms. */
export function parseDuration(text: string | undefined): number | null {
  if (text === '0') {
    return 0;
  }
  if (!text || text.replace(PART, '') !== '') {
    return null;
  }

  return [...text.matchAll(PART)].reduce((total, [, amount, unit]) => total + Number(amount) * UNITS[unit], 0);
}
