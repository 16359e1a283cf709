// A laptop's clock may be wrong, and so may a cluster's. Every age is measured by the `Date` header of the server concerned.

/** The header has whole seconds and arrives late; a smaller difference is noise. */
const TOLERANCE_MS = 3000;

/** By cluster id. Rancher's own is under `undefined`, and stands in for a cluster that has not answered yet. */
const offsets = new Map<string | undefined, number>();

const offsetOf = (clusterId?: string): number => offsets.get(clusterId) ?? offsets.get(undefined) ?? 0;

export function noteServerTime(dateHeader: string | undefined, clusterId?: string): void {
  const measured = Date.parse(dateHeader ?? '') - Date.now();
  const known = offsets.get(clusterId) ?? 0;

  if (!Number.isNaN(measured)) {
    offsets.set(clusterId, Math.abs(measured - known) > TOLERANCE_MS ? measured : known);
  }
}

export const serverNow = (clusterId?: string): number => Date.now() + offsetOf(clusterId);
