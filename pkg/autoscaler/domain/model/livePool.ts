import type { Activity } from '../autoscaler/activity';
import type { Group } from '../autoscaler/status/report';
import type { HoldNote } from './notes';
import type { Pool } from './pool';

/** A pool together with what the autoscaler says of it. */
export interface LivePool extends Pool {
  autoscaled: boolean;
  min: number | null;
  max: number | null;
  ready: number | null;
  wanted: number | null;
  group: Group | null;
  /** Null without a group, and where the report is too old to tell. */
  activity: Activity | null;
  hold: HoldNote | null;
}

export const isAtMax = ({ wanted, max }: LivePool): boolean =>
  wanted !== null && max !== null && wanted >= max;
