// Sends changes, and shows what was read back without waiting for the next poll.
import type { KubeObject } from '../domain/kube/objects';
import type { Draft } from '../domain/scaling/draft';
import type { PauseNote } from '../domain/scaling/notes';
import { type Target, targetKey } from '../domain/scaling/patch';
import { planDraft, withObject } from '../domain/scaling/replan';
import { toInstallation } from '../domain/sources/installation';
import type { Cluster, Facts, PauseControl } from '../domain/sources/source';
import { commit, type Outcome, type Planner } from '../rancher/commit';
import { userName } from '../rancher/host';
import { serverNow } from '../rancher/serverClock';
import { factsOf } from './facts';
import { allInstallationsQuery, clusterQuery, machineGroupsQuery, nearInstallationsQuery } from './queries';
import { poller, refreshCluster } from './shared';

function takeIn(cluster: Cluster, target: Target, object: KubeObject): void {
  if (target.kind === 'Cluster') {
    poller.update(clusterQuery(cluster), () => object);
  } else if (target.kind === 'Deployment') {
    const fresh = toInstallation(object, target.clusterId);

    [allInstallationsQuery, nearInstallationsQuery].forEach((query) => poller.update(query(cluster), (known) => known?.map(
      (old) => (fresh && targetKey(old.target) === targetKey(target) ? { ...fresh, writable: old.writable } : old),
    )));
  } else {
    poller.update(machineGroupsQuery(cluster), () => withObject(factsOf(cluster), target, object).machineGroups ?? undefined);
  }
}

export async function write(cluster: Cluster, target: Target, plan: Planner): Promise<Outcome> {
  const outcome = await commit(target, plan);

  if (outcome.object) {
    takeIn(cluster, target, outcome.object);
  }
  if (outcome.result === 'saved') {
    refreshCluster(cluster);
  }

  return outcome;
}

/** Rancher's pools share one object. Native ones have an object each, and saving stops at the first that fails. */
export async function saveDraft(facts: Facts, draft: Draft): Promise<Outcome & { saved: Target[] }> {
  const saved: Target[] = [];

  for (const { target, replan } of planDraft(facts, draft)) {
    const outcome = await write(facts.cluster, target, replan);

    if (outcome.result !== 'saved') {
      return { ...outcome, saved };
    }
    saved.push(target);
  }

  return { result: 'saved', saved };
}

export function pause(cluster: Cluster, control: PauseControl, details: Pick<PauseNote, 'reason' | 'rollouts'>): Promise<Outcome> {
  const note = { by: userName(), at: new Date(serverNow()).toISOString(), ...details };

  return write(cluster, control.target, (object) => control.pause(object, note));
}

export const resume = (cluster: Cluster, control: PauseControl): Promise<Outcome> => write(cluster, control.target, control.resume);
