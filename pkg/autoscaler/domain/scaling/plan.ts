// A write, held to what the user approved. Every write is made from one of these.
import type { MachineGroup } from '../kube/clusterObjects';
import type { KubeObject } from '../kube/objects';
import type { Facts } from '../model/facts';
import { isApplied, type Target, type Write } from '../model/patch';
import { sourceOf } from '../sources';

/** A pool whose machines will come or go when its provisioning cluster is next written, for any reason. */
export interface Drift {
  pool: string;
  from: number;
  to: number;
}

/** A cluster's MachineDeployments, read just before a write. */
export type FreshGroups = Partial<Pick<Facts, 'machineGroups' | 'machineGroupsReadAt'>>;

export interface Plan {
  target: Target;
  /** The drift that the user was shown. */
  accepts?: Drift[];
  /** The write for the object as it is by then: null if it is done already, `changed` if it would do something else. */
  replan(object: KubeObject, fresh?: FreshGroups): Write | 'changed' | null;
}

/** The facts with a newer copy of one of their objects. */
export function withObject(facts: Facts, { kind, name }: Target, object: KubeObject): Facts {
  const isReplaced = (group: MachineGroup) => group.kind === kind && group.metadata.name === name;

  if (kind === 'Cluster') {
    return { ...facts, cluster: { ...facts.cluster, object } };
  }

  return { ...facts, machineGroups: facts.machineGroups?.map((group) => (isReplaced(group) ? object : group)) ?? null };
}

/** The drift that writing to `target` would set off. */
export function driftAt(facts: Facts, target: Target): Drift[] {
  const pools = target.kind === 'Cluster' ? sourceOf(facts).pools(facts) : [];

  return pools.flatMap(({ name: pool, replicas: from, count: to }) => (from === null || to === null ? [] : { pool, from, to }));
}

/** The plan's write for the object as it is now, unless that would set off drift that the user has not seen. */
export function nextWrite({ target, accepts = [], replan }: Plan, facts: Facts, object: KubeObject): ReturnType<Plan['replan']> {
  const { machineGroups, machineGroupsReadAt } = facts;
  const write = replan(object, { machineGroups, machineGroupsReadAt });

  if (write === 'changed' || !write || write.changes.every((change) => isApplied(object, change))) {
    return write;
  }
  const isAccepted = ({ pool, from, to }: Drift) => accepts.some((seen) => seen.pool === pool && seen.from === from && seen.to === to);

  return driftAt(withObject(facts, target, object), target).every(isAccepted) ? write : 'changed';
}
