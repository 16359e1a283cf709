// What the extension remembers, as JSON in annotations on the object concerned. See docs/formats.md.
import { isRecord } from '../collections';
import type { Strings } from '../kube/objects';

const PREFIX = 'autoscaler-ui/';

export const PAUSE_NOTE = `${ PREFIX }pause`;
export const HOLD_NOTE = `${ PREFIX }hold`;
/** A label as well, so that a paused Deployment is found without listing them all. */
export const PAUSED_LABEL = `${ PREFIX }paused`;

const FORMAT_VERSION = 1;

export interface PauseNote {
  by: string;
  /** RFC 3339. */
  at: string;
  reason?: string;
  /** What the autoscaler's Deployment had. */
  replicas?: number;
  /** The MachineDeployments whose rollout the pause is to outlast. */
  rollouts?: string[];
}

export interface HoldNote {
  /** The bounds to restore. */
  min: number;
  max: number;
  /** What both bounds were set to. */
  heldAt: number;
}

export const writeNote = (note: PauseNote | HoldNote): string => JSON.stringify({ v: FORMAT_VERSION, ...note });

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

export function readPauseNote(annotations: Strings | undefined): PauseNote | null {
  const { by, at, reason, replicas, rollouts } = readNote(annotations?.[PAUSE_NOTE]);

  if (typeof by !== 'string' || typeof at !== 'string' || Number.isNaN(Date.parse(at))) {
    return null;
  }

  return {
    by,
    at,
    reason:   typeof reason === 'string' ? reason : undefined,
    replicas: isCount(replicas) ? replicas : undefined,
    rollouts: Array.isArray(rollouts) ? rollouts.map(String) : undefined,
  };
}

export function readHoldNote(annotations: Strings | undefined): HoldNote | null {
  const { min, max, heldAt } = readNote(annotations?.[HOLD_NOTE]);

  return isCount(min) && isCount(max) && isCount(heldAt) ? { min, max, heldAt } : null;
}
