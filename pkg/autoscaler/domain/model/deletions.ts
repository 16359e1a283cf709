// What a Machine that is being deleted waits for.
import { conditionsOf, type Machine } from '../kube/clusterObjects';
import { MINUTE } from '../kube/duration';
import { findCondition, timeOf } from '../kube/objects';
import type { Values } from '../message';

/** An ordinary drain is over by then. One that a budget refuses says so at once, and is tried every 20 seconds. */
const PATIENCE = { refused: MINUTE, other: 10 * MINUTE };

const WAITS_FOR: Record<string, string | undefined> = {
  WaitingForPreDrainHook:     'hook',
  WaitingForPreTerminateHook: 'hook',
  DrainingNode:               'pod',
  WaitingForVolumeDetach:     'volume',
};

/** Before v1beta2, only these tell. The first stays false after its timeout, so the later step is looked at first. */
const OLDER_CONDITIONS = {
  PreTerminateDeleteHookSucceeded: 'hook',
  VolumeDetachSucceeded:           'volume',
  DrainingSucceeded:               'pod',
  PreDrainDeleteHookSucceeded:     'hook',
};

function stepOf(machine: Machine): { kind: string; text: string } {
  const conditions = conditionsOf(machine);
  const deleting = findCondition(conditions, 'Deleting');

  if (deleting?.status === 'True') {
    return { kind: WAITS_FOR[deleting.reason ?? ''] ?? 'other', text: deleting.message || deleting.reason || '' };
  }

  const [type = '', kind = 'other'] = Object.entries(OLDER_CONDITIONS).find(([one]) =>
    findCondition(conditions, one)?.status === 'False') ?? [];

  return { kind, text: findCondition(conditions, type)?.message ?? '' };
}

/** A drain's message has a line for each cause: `* Pod ns/name: cannot evict pod as it would violate…`. */
function obstacleOf(machine: Machine): Values {
  const { kind, text } = stepOf(machine);
  const lines = text.split('\n');
  const line = lines.find((one) => one.includes('disruption budget')) ?? lines.find((one) => one.startsWith('* ')) ?? '';
  const pods = /^\* Pods? (.+?): /.exec(line)?.[1];
  const budget = /disruption budget (\S+) needs/.exec(line)?.[1];
  const claims = /PersistentVolumeClaims: (.+)/.exec(text)?.[1];
  const hooks = Object.keys(machine.metadata.annotations ?? {}).filter((key) => key.includes('.delete.hook.')).join(', ');
  const name = { pod: pods, volume: claims, hook: /hooks: (.+?)\)?$/.exec(text)?.[1] ?? hooks }[kind];

  if (pods && budget) {
    return { kind: 'budget', name: pods, budget };
  }

  return name ? { kind, name, budget: '' } : { kind: 'other', name: text || 'none', budget: '' };
}

/** Null unless it has waited for too long. `now` is by Rancher's clock, which stamps Machines. */
export function hangOf(machine: Machine, now: number): { since: number; values: Values } | null {
  const since = timeOf(machine.metadata.deletionTimestamp);
  const values = since && obstacleOf(machine);

  return values && now - since > (values.kind === 'budget' ? PATIENCE.refused : PATIENCE.other) ? { since, values } : null;
}
