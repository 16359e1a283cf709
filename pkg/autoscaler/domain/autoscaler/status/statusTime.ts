const GO_OR_RFC3339 = /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.(\d{1,9}))?(?:Z| ?([+-]\d\d):?(\d\d))(?: |$)/;

/** Epoch ms of `2026-08-21 17:43:39.123456789 +0000 UTC`, which `Date.parse` is free to refuse. */
export function parseStatusTime(text: unknown): number | null {
  const [, date, time, fraction = '', hours = '+00', minutes = '00'] = GO_OR_RFC3339.exec(String(text)) ?? [];
  const parsed = Date.parse(`${ date }T${ time }.${ fraction.padEnd(3, '0').slice(0, 3) }${ hours }:${ minutes }`);

  return date && !Number.isNaN(parsed) ? parsed : null;
}
