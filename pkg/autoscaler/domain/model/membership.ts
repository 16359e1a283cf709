// Which pool a Machine or a Node belongs to, by labels and references. Names are shortened, hashed or templated.
import { groupBy, present } from '../collections';
import { LABELS, type Machine } from '../kube/clusterObjects';
import { isKarpenters } from '../kube/karpenter';
import { controllerOf, type KubeNode } from '../kube/objects';
import type { LivePool } from './livePool';

export interface Membership {
  machineOf(node: KubeNode): Machine | undefined;
  machinesOf(pool: LivePool): Machine[];
  ofMachine(machine: Machine): LivePool | undefined;
  ofNode(node: KubeNode): LivePool | undefined;
  /** The node is known to be outside every group, as opposed to not being traceable. */
  isOutside(node: KubeNode): boolean;
}

const EKS_GROUP = /^eks-(.+)-[0-9a-f-]{36}$/;
/** Outside GKE, the instances of a GCE group need not be named after it. */
const TRACEABLE_GROUP = /^eks-.+-[0-9a-f-]{36}$|\/instanceGroups\/gk[e3]-.+-grp$|-vmss$/;
const GCE_GROUP = /\/zones\/([^/]+)\/instanceGroups\/(.+?)(?:-grp)?$/;

/** Hosted clusters have no Machines. There, a group and its nodes share a part of the cloud's own identifiers. */
function cloudKeyOfGroup(name: string): string {
  return EKS_GROUP.exec(name)?.[1] ?? GCE_GROUP.exec(name)?.slice(1).join('/') ?? name.toLowerCase();
}

function cloudKeyOfNode({ metadata, spec }: KubeNode): string | undefined {
  const id = spec?.providerID ?? '';

  return (
    metadata.labels?.['eks.amazonaws.com/nodegroup'] ??
    /\/virtualMachineScaleSets\/([^/]+)\//i.exec(id)?.[1].toLowerCase() ??
    /^gce:\/\/[^/]+\/(.+)-\w{4}$/.exec(id)?.[1]
  );
}

/** For a user who may not read Machines. Cluster API notes a node's MachineSet on it, which is named after its deployment. */
const deploymentOfNode = ({ metadata }: KubeNode): string | undefined =>
  metadata.annotations?.['cluster.x-k8s.io/owner-name']?.replace(/-\w{5}$/, '');

function groupKeyOf(machine: Machine): string {
  const { labels = {} } = machine.metadata;
  const owner = controllerOf(machine);

  if (labels[LABELS.deployment]) {
    return `MachineDeployment/${ labels[LABELS.deployment] }`;
  }

  return labels[LABELS.machinePool] ? `MachinePool/${ labels[LABELS.machinePool] }` : `${ owner?.kind }/${ owner?.name }`;
}

function indexBy<T>(items: T[], keysOf: (item: T) => (string | null | undefined)[]): Map<string | undefined, T> {
  const index = new Map<string | undefined, T>();

  items.forEach((item) => keysOf(item).filter(present).forEach((key) => index.set(key, item)));

  return index;
}

export function membershipOf(pools: LivePool[], machines: Machine[] = []): Membership {
  const byGroup = indexBy(pools, ({ machineGroup }) => [
    machineGroup && `${ machineGroup.kind ?? 'MachineDeployment' }/${ machineGroup.metadata.name }`,
  ]);
  const byGroupName = indexBy(pools, ({ groupName }) => [/^MachineDeployment\/[^/]+\/(.+)$/.exec(groupName ?? '')?.[1]]);
  const byRancherPool = indexBy(pools, ({ address, name }) => [address && name]);
  const byNodeRef = indexBy(pools, ({ machineGroup }) => machineGroup?.status?.nodeRefs?.map(({ name }) => name) ?? []);
  const byCloudKey = indexBy(pools, ({ address, groupName }) => [!address && groupName ? cloudKeyOfGroup(groupName) : null]);
  const machineByNode = indexBy(machines, ({ status }) => [status?.nodeRef?.name]);
  const machineByName = indexBy(machines, ({ metadata }) => [metadata.name]);

  const machineOf = ({ metadata }: KubeNode) =>
    machineByNode.get(metadata.name) ?? machineByName.get(metadata.annotations?.['cluster.x-k8s.io/machine']);
  // The pool label is second best: Cluster API hashes a MachineDeployment name that is too long for a label.
  const ofMachine = (machine: Machine) =>
    byGroup.get(groupKeyOf(machine)) ?? byRancherPool.get(machine.metadata.labels?.[LABELS.rancherPool]);

  function ofNode(node: KubeNode): LivePool | undefined {
    const machine = machineOf(node);

    return (machine && ofMachine(machine)) ??
      byGroupName.get(deploymentOfNode(node)) ??
      byNodeRef.get(node.metadata.name) ??
      byCloudKey.get(cloudKeyOfNode(node));
  }

  function isOutside(node: KubeNode): boolean {
    const pool = ofNode(node);

    if (pool) {
      return !pool.autoscaled || pool.max === 0;
    }

    // Belonging to none of the pools proves something only if a node of each could be told.
    const couldTell = ({ address, groupName }: LivePool) =>
      address ? machines.length > 0 : !!cloudKeyOfNode(node) && TRACEABLE_GROUP.test(groupName ?? '');

    return isKarpenters(node) || (pools.length > 0 && pools.every(couldTell));
  }

  const byPool = groupBy(machines, (machine) => ofMachine(machine)?.id);
  const machinesOf = ({ id }: LivePool) => byPool.get(id) ?? [];

  return { machineOf, machinesOf, ofMachine, ofNode, isOutside };
}
