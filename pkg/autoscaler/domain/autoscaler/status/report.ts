/** What the autoscaler says in its status ConfigMap. Whatever the text leaves out is null. */
export interface Report extends Sections {
  format: 'yaml' | 'text';
  phase: 'Running' | 'Initializing';
  /** Epoch ms. */
  time: number;
  message: string | null;
  groups: Group[];
}

/** Each `status` is the autoscaler's own word, known to us or not. */
export interface Sections {
  health: Health;
  scaleUp: { status: string | null; backoff: { code: string; message: string } | null };
  scaleDown: { status: string | null; candidates: number | null };
}

export interface Health {
  status: string | null;
  registered: number | null;
  ready: number | null;
  unready: number | null;
  notStarted: number | null;
  unregistered: number | null;
  longUnregistered: number | null;
}

export interface Group extends Sections {
  name: string;
  min: number | null;
  max: number | null;
  target: number | null;
}

export const STATUS_FAULTS = ['empty', 'too-large', 'too-complex', 'malformed', 'cut-off', 'foreign'] as const;
export type StatusFault = typeof STATUS_FAULTS[number];

export class StatusError extends Error {
  code: StatusFault;
  detail: string;

  constructor(code: StatusFault, detail = '') {
    super(`The autoscaler status is unreadable: ${ code }${ detail && ` (${ detail })` }`);
    this.name = 'StatusError';
    this.code = code;
    this.detail = detail;
  }
}

export function initializing(format: Report['format'], time: number, message: string | null): Report {
  return {
    format,
    time,
    message,
    phase:     'Initializing',
    health:    { status: null, registered: null, ready: null, unready: null, notStarted: null, unregistered: null, longUnregistered: null },
    scaleUp:   { status: null, backoff: null },
    scaleDown: { status: null, candidates: null },
    groups:    [],
  };
}

export const toCount = (value: unknown): number | null => (typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : null);
