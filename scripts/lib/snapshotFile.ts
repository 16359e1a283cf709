import fs from 'node:fs';
import { decode } from 'whatwg-encoding';
import { MAX_SNAPSHOT, readSnapshot, tooLarge } from '../../pkg/autoscaler/domain/export/readSnapshot';
import { SnapshotError } from '../../pkg/autoscaler/domain/export/snapshotError';
import { type Recorded, toReplay } from '../../sandbox/snapshot';
import type { Snapshot } from '../../sandbox/types';
import { Failure } from './failure';

const FILE_FAULTS: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder', EACCES: 'it may not be read' };

/** A snapshot file, ready for the sandbox to replay. */
export function loadSnapshot(file: string, shownAs = file): Snapshot {
  try {
    if (fs.statSync(file).size > MAX_SNAPSHOT.json) {
      throw tooLarge('json');
    }

    return toReplay(readSnapshot(decode(fs.readFileSync(file), 'UTF-8')) as unknown as Recorded);
  } catch (error) {
    const cause = error instanceof SnapshotError ? error.message : FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];

    throw cause ? new Failure(`Cannot use the snapshot ${ shownAs }: ${ cause }.`) : error;
  }
}
