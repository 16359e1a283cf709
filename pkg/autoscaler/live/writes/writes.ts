// Sends changes, and shows what was read back without waiting for the next poll.
import type { KubeNode, KubeObject } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import type { Facts } from '../../domain/model/facts';
import { toInstallation } from '../../domain/model/installation';
import type { PauseNote } from '../../domain/model/notes';
import { type Target, targetKey } from '../../domain/model/patch';
import type { PauseControl } from '../../domain/model/pauseSwitch';
import { slimmerOf } from '../../domain/model/slim';
import type { Draft } from '../../domain/scaling/draft';
import type { SwitchAction } from '../../domain/scaling/pausing';
import { type Drift, nextWrite, type Plan, withObject } from '../../domain/scaling/plan';
import { planDraft } from '../../domain/scaling/planDraft';
import { commit, isAchieved, type Outcome } from '../../rancher/api/commit';
import { serverNow } from '../../rancher/api/serverClock';
import { userName } from '../../rancher/dashboard/user';
import { poller, refreshCluster } from '../polling/thePoller';
import { inventoryQuery } from '../reads/inventory';
import { allInstallationsQuery, clusterQuery, machineGroupsQuery, nativeClusterQuery, nearInstallationsQuery } from '../reads/queries';
import { liveFacts, noteResumed } from '../reads/stateSnapshot';

function takeIn(cluster: Cluster, target: Target, object: KubeObject): void {
  if (target.kind === 'Cluster') {
    poller.update(clusterQuery(cluster), () => object);
  } else if (target.kind === 'NativeCluster') {
    poller.update(nativeClusterQuery(cluster), () => object);
  } else if (target.kind === 'Node') {
    const replaced = (node: KubeNode) => (node.metadata.name === target.name ? slimmerOf('nodes')(object) : node);

    poller.update(inventoryQuery(cluster, 'nodes'), (known) => known && { ...known, items: known.items.map(replaced) });
  } else if (target.kind === 'Deployment') {
    const fresh = toInstallation(object, target.clusterId);

    [allInstallationsQuery, nearInstallationsQuery].forEach((query) => poller.update(query(cluster), (known) => known?.map(
      (old) => (fresh && targetKey(old.target) === targetKey(target) ? { ...fresh, writable: old.writable } : old),
    )));
  } else {
    poller.update(machineGroupsQuery(cluster), () => withObject(liveFacts(cluster), target, object).machineGroups ?? undefined);
  }
}

/** The one way in which anything is written. */
export async function write(cluster: Cluster, plan: Plan): Promise<Outcome> {
  // Any write to a provisioning cluster makes Rancher enforce its counts, so drift is looked for afresh.
  if (plan.target.kind === 'Cluster') {
    await poller.fetch(machineGroupsQuery(cluster));
  }
  const facts = liveFacts(cluster);
  const outcome = await commit(plan.target, (object) => nextWrite(plan, facts, object));

  if (outcome.object) {
    takeIn(cluster, plan.target, outcome.object);
  }
  if (isAchieved(outcome)) {
    refreshCluster(cluster);
  }

  return outcome;
}

/** Rancher's pools share one object. Native ones have an object each, and saving stops at the first that fails. */
export async function saveDraft(facts: Facts, draft: Draft, accepts?: Drift[]): Promise<Outcome & { saved: Target[] }> {
  const saved: Target[] = [];

  for (const plan of planDraft(facts, draft)) {
    const outcome = await write(facts.cluster, { ...plan, accepts: accepts ?? plan.accepts });

    if (!isAchieved(outcome)) {
      return { ...outcome, saved };
    }
    saved.push(plan.target);
  }

  return { result: 'saved', saved };
}

export interface Switching extends Pick<PauseNote, 'reason' | 'rollouts' | 'until'> {
  action: SwitchAction;
  accepts?: Drift[];
}

export async function switchAutoscaler(cluster: Cluster, control: PauseControl, { action, accepts, ...why }: Switching): Promise<Outcome> {
  const note = { by: userName(), at: new Date(serverNow()).toISOString(), ...why };
  const replan = (object: KubeObject) => (action === 'pause' ? control.pause(object, note) : control.resume(object));
  const outcome = await write(cluster, { target: control.target, accepts, replan });

  if (action === 'resume' && outcome.result === 'saved') {
    noteResumed(cluster);
  }

  return outcome;
}
