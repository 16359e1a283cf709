import { simulationOf } from '../../forecast';
import type { Snapshot } from '../../model/snapshot';
import { briefOf } from '../../state/brief';
import { describeSnapshot } from '../../state/describe';
import { type Plan, type Rehearsal, rehearseIn } from './rehearse';

export type { Plan, Rehearsal };

export const rehearse = (snapshot: Snapshot, plan: Plan): Rehearsal =>
  rehearseIn(simulationOf(briefOf(describeSnapshot(snapshot), snapshot), snapshot), plan);
