import { pick } from '../kube/shape';
import { SHAPES } from '../model/shapes';
import { knownAbsences, type Snapshot } from '../model/snapshot';

export const SNAPSHOT_FORMAT = 2;

/** "Download snapshot". The format is in docs/formats.md. */
export function exportSnapshot(snapshot: Snapshot): Snapshot {
  const allowed = pick(snapshot, SHAPES);

  // Null is an answer here: there is no ConfigMap.
  return { ...allowed, formatVersion: SNAPSHOT_FORMAT, ...knownAbsences(snapshot) };
}
