export type SnapshotFault = 'empty' | 'too-large' | 'malformed' | 'ambiguous' | 'newer-format' | 'invalid';

/** Its message continues "Cannot use the snapshot:". */
export class SnapshotError extends Error {
  code: SnapshotFault;

  constructor(code: SnapshotFault, message: string) {
    super(message);
    this.name = 'SnapshotError';
    this.code = code;
  }
}
