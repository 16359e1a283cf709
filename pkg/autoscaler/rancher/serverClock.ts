// A laptop's clock may be wrong, so every age is measured against the `Date` header of the last reply.

/** The header has whole seconds and arrives late; a smaller difference is noise. */
const TOLERANCE_MS = 3000;

let offset = 0;

export function noteServerTime(dateHeader: string | undefined): void {
  const measured = Date.parse(dateHeader ?? '') - Date.now();

  if (Math.abs(measured - offset) > TOLERANCE_MS) {
    offset = measured;
  }
}

export const serverNow = (): number => Date.now() + offset;
