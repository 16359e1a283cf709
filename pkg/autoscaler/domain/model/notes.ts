// What the extension remembers, as JSON in annotations on the object concerned. See docs/formats.md.
import { isRecord } from '../collections';
import type { Strings } from '../kube/objects';

const PREFIX = 'autoscaler-ui/';

export const PAUSE_NOTE = `${ PREFIX }pause`;
export const HOLD_NOTE = `${ PREFIX }hold`;
export const TEMPORARY_NOTE = `${ PREFIX }temporary`;
/** A label as well, so that a paused Deployment is found without listing them all. */
export const PAUSED_LABEL = `${ PREFIX }paused`;

export const MAX_REASON = 300;

const FORMAT_VERSION = 1;

/** Who made a change, when and why. Times are RFC 3339. */
export interface Signature {
  by: string;
  at: string;
  reason?: string;
}

/** A change that is meant to end. Nothing ends it but a person. */
export interface Term extends Signature {
  until: string;
}

export interface PauseNote extends Signature {
  until?: string;
  /** What the autoscaler's Deployment had. */
  replicas?: number;
  /** The MachineDeployments whose rollout the pause is to outlast. */
  rollouts?: string[];
}

export interface HoldNote extends Partial<Term> {
  /** The bounds to restore. */
  min: number;
  max: number;
  /** What both bounds were set to. */
  heldAt: number;
}

export interface BoundChange {
  from: number;
  to: number;
}

export interface TemporaryNote extends Term {
  min?: BoundChange;
  max?: BoundChange;
}

/** In one order, so that a note which is read and written again is the same text, and needs no write. */
const FIELDS = ['v', 'by', 'at', 'until', 'reason', 'rollouts', 'replicas', 'min', 'max', 'heldAt', 'from', 'to'];

export const writeNote = (note: PauseNote | HoldNote | TemporaryNote): string => JSON.stringify({ v: FORMAT_VERSION, ...note }, FIELDS);

/** Anyone can edit an annotation, so a note that makes no sense counts as none. */
function readNote(text: string | undefined): Record<string, unknown> {
  try {
    const note: unknown = JSON.parse(text ?? '{}');

    return isRecord(note) && note.v === FORMAT_VERSION ? note : {};
  } catch {
    return {};
  }
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

const isTime = (value: unknown): value is string => typeof value === 'string' && !Number.isNaN(Date.parse(value));

function signatureIn({ by, at, reason }: Record<string, unknown>): Signature | null {
  const text = typeof reason === 'string' ? reason : undefined;

  return typeof by === 'string' && isTime(at) ? { by, at, reason: text } : null;
}

function termIn(note: Record<string, unknown>): Term | null {
  const signature = signatureIn(note);

  return signature && isTime(note.until) ? { ...signature, until: note.until } : null;
}

export function readPauseNote(annotations: Strings | undefined): PauseNote | null {
  const note = readNote(annotations?.[PAUSE_NOTE]);
  const { replicas, rollouts } = note;
  const signature = termIn(note) ?? signatureIn(note);

  return signature && {
    ...signature,
    replicas: isCount(replicas) ? replicas : undefined,
    rollouts: Array.isArray(rollouts) ? rollouts.map(String) : undefined,
  };
}

export function readHoldNote(annotations: Strings | undefined): HoldNote | null {
  const note = readNote(annotations?.[HOLD_NOTE]);
  const { min, max, heldAt } = note;

  return isCount(min) && isCount(max) && isCount(heldAt) ? { min, max, heldAt, ...termIn(note) } : null;
}

function boundChangeIn(value: unknown): BoundChange | undefined {
  return isRecord(value) && isCount(value.from) && isCount(value.to) ? { from: value.from, to: value.to } : undefined;
}

export function readTemporaryNote(annotations: Strings | undefined): TemporaryNote | null {
  const note = readNote(annotations?.[TEMPORARY_NOTE]);
  const term = termIn(note);

  return term && { ...term, min: boundChangeIn(note.min), max: boundChangeIn(note.max) };
}

export const isDue = (note: Partial<Term> | null, now: number): boolean => !!note?.until && Date.parse(note.until) <= now;
