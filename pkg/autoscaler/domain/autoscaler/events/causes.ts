/** Each cause that the autoscaler or the scheduler gives, in its wordings since 1.20. The first match wins. */
const WORDINGS = [
  ['cluster-limit', /^max cluster .*limit reached|^exceeded quota|^max total nodes|exceeds cluster node count limit/],
  ['max-size', /^max (node group size|limit) reached/],
  ['backoff', /^in backoff after failed scale-up/],
  ['not-ready', /^not ready for scale-up/],
  ['all-or-nothing', /^not all pods would fit/],
  ['filtered', /^expansion options filtered out/],
  ['execution-failed', /^scale-up execution failed/],
  ['insufficient', /^Insufficient /],
  ['too-many-pods', /^Too many pods/],
  ['taint', /had (untolerated )?taint/],
  ['volume-zone', /volume node affinity conflict|no available volume zone|didn't match PersistentVolume's node affinity/],
  ['volume-limit', /exceed max volume count/],
  ['volume-claim', /PersistentVolumeClaim|persistent volumes to bind|enough free storage|no available disk|non-existent pv/i],
  ['node-selector', /didn't match (Pod's node affinity|node selector|scheduler-enforced node affinity)|didn't satisfy plugin\(s\) \[NodeAffinity\]/],
  ['pod-affinity', /didn't (match|satisfy) (existing )?pods? (anti-)?affinity/],
  ['topology-spread', /topology spread constraints/],
  ['host-port', /didn't have free ports/],
  ['node-name', /didn't match the requested (node name|hostname)/],
  ['unschedulable', /node\(s\) were unschedulable/],
  ['resource-claim', /cannot allocate all claims|resource ?claim/i],
] as const;

export const CAUSES = [...WORDINGS.map(([code]) => code), 'other'] as const;
export type CauseCode = typeof CAUSES[number];

export interface Cause {
  code: CauseCode;
  /** Node groups, though the text may say `node(s)`. Null for the one cause that has no number. */
  count: number | null;
  text: string;
}

/** Causes hold commas of their own, so only a comma before a number, or before the uncounted cause, separates two. */
const SEPARATOR = /, (?=\d+ |max total nodes in cluster reached)/;

export function parseCauses(list: string): Cause[] {
  return list.split(SEPARATOR).map((part) => part.trim()).filter(Boolean).map((part) => {
    const [, count, text = part] = /^(\d+) (.*)$/s.exec(part) ?? [];

    return { code: WORDINGS.find(([, wording]) => wording.test(text))?.[0] ?? 'other', count: count ? Number(count) : null, text };
  });
}
