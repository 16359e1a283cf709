// What pausing or resuming one cluster would do.
import type { Message } from '../message';
import { NO_PAUSE } from '../model/pauseSwitch';
import { type Autoscaling, showsAutoscaler } from '../state/describe';
import { type Drift, driftAt } from './plan';

export type SwitchAction = 'pause' | 'resume';

export const SKIPS = ['already-paused', 'not-paused', 'not-autoscaled', 'unknown', 'drift'] as const;
export const PAUSE_CAVEATS = ['other-autoscaler', 'drift-unknown'] as const;

export type Skip = Message<(typeof SKIPS | typeof NO_PAUSE)[number]>;

function whyNoControl({ pause, state, configured }: Autoscaling): Skip['code'] {
  const couldNotLook = state === 'no-access' || state === 'unreachable';

  if (state === 'off' || (!configured && !couldNotLook && !pause.unavailable)) {
    return 'not-autoscaled';
  }

  return pause.unavailable ?? (couldNotLook ? 'unknown' : 'not-found');
}

export function reasonToSkip(autoscaling: Autoscaling, action: SwitchAction): Skip | null {
  const { control, paused, note } = autoscaling.pause;

  if (paused && action === 'pause') {
    return { code: 'already-paused', values: { hasNote: String(!!note), by: note?.by ?? '' } };
  }
  if (!control) {
    return { code: whyNoControl(autoscaling) };
  }

  return !paused && action === 'resume' ? { code: 'not-paused' } : null;
}

/** Whether to offer the action. A cluster that may have an autoscaler of its own is looked at when it is asked for. */
export function mayOffer(autoscaling: Autoscaling, action: SwitchAction): boolean {
  const { pause, facts } = autoscaling;

  if (pause.control) {
    return pause.paused === (action === 'resume');
  }

  return !pause.unavailable && !!facts.cluster.object.writable && facts.installations === null && showsAutoscaler(autoscaling);
}

export const driftOnSwitch = ({ facts, pause }: Autoscaling): Drift[] => (pause.control ? driftAt(facts, pause.control.target) : []);

/** Why machines may come or go although the autoscaler is paused. */
export function pauseCaveats({ facts, pause }: Autoscaling): Message<(typeof PAUSE_CAVEATS)[number]>[] {
  const kind = pause.control?.target.kind;

  // A Deployment is only scaled where it is the one autoscaler, and that leaves the pools' object alone.
  if (!kind || kind === 'Deployment') {
    return [];
  }
  const others = facts.installations?.filter(({ byRancher, replicas }) => !byRancher && replicas > 0) ?? [];

  return [
    ...others.map(({ target: { namespace, name } }) => ({ code: 'other-autoscaler' as const, values: { namespace, name } })),
    ...kind === 'Cluster' && !facts.machineGroups ? [{ code: 'drift-unknown' as const }] : [],
  ];
}
