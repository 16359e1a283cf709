import type { KubeObject } from '../kube/objects';
import type { PauseNote } from './notes';
import type { Target, Write } from './patch';

export const NO_PAUSE = ['no-permission', 'cloud', 'not-found', 'several', 'not-managed'] as const;

export interface PauseSwitch {
  paused: boolean;
  note: PauseNote | null;
  /** We paused it, and something else started it again. */
  undone: boolean;
  control: PauseControl | null;
  /** Why there is no control. */
  unavailable: (typeof NO_PAUSE)[number] | null;
}

/** Both return null where the object is in that state already. */
export interface PauseControl {
  target: Target;
  pause(document: KubeObject, note: PauseNote): Write | null;
  resume(document: KubeObject): Write | null;
}
