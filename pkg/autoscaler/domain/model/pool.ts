// A pool, in the parts that its users need. Each function takes the part that it reads.
import type { MachineGroup } from '../kube/clusterObjects';
import type { KubeObject, Strings, Taint } from '../kube/objects';
import type { Message } from '../message';
import { type HoldNote, readHoldNote, readTemporaryNote, type TemporaryNote } from './notes';
import { type Path, type Target, valueAt } from './patch';
import type { Provider } from './providers';
import { wholeNumber } from './wholeNumber';

export interface PoolSize {
  count: number | null;
  /** The MachineDeployment's replicas, only where the count is unset or has drifted from them. */
  replicas: number | null;
  /** As stored, which in an annotation can be any text. */
  bounds: { min?: string; max?: string };
  /** Who owns the count, if that is not the pool itself. */
  countManager: string | null;
  /** An infrastructure object with size limits of its own. */
  ownLimits: { kind: string; name: string } | null;
}

export interface PoolRoles {
  etcd: boolean;
  controlPlane: boolean;
  worker: boolean;
}

/** What the pool's next machine and node will be like. */
export interface PoolTemplate {
  labels: Strings;
  taints: Taint[];
  drains: boolean;
  /** The infrastructure template may tell the autoscaler a node's size. */
  mayInferCapacity: boolean;
  naming: Naming | null;
}

/** How the autoscaler knows the pool. */
export interface PoolAsGroup {
  provider: Provider;
  annotations: Strings;
  groupName: string | null;
  machineGroup: MachineGroup | null;
  /** The autoscaler that runs looks for bounds somewhere else. */
  boundsUnread: boolean;
  /** The autoscaler is installed only for as long as such a pool has bounds. */
  installsAutoscaler: boolean;
}

/** Where the pool is written, or why it cannot be. */
export interface PoolStorage {
  address: Address | null;
  readOnly: Message<(typeof READ_ONLY)[number]> | null;
}

export interface Pool extends PoolSize, PoolRoles, PoolTemplate, PoolAsGroup, PoolStorage {
  /** Differs after a rename or a re-creation, and not after reordering. */
  id: string;
  name: string;
}

/** Where in which object a pool's values are. */
export interface Address {
  target: Target;
  document: KubeObject;
  /** Values that prove that the paths still lead to this pool. */
  identity: Path[];
  count: Path;
  min: Path;
  max: Path;
  boundsAreText: boolean;
  /** Other bounds, which would take over if these were removed. */
  shadowed: Path[];
  /** Where Rancher leaves copies of `min` and `max`, which it does not keep up to date. */
  copies: { min: Path; max: Path } | null;
  /** The setting that makes Rancher drain a machine before it deletes it. */
  drains: Path | null;
  annotations: Path;
}

export interface Naming {
  /** How a machine is named, in Cluster API's template language. */
  template: string;
  variables: Strings;
  hostnameLimit: number | null;
  /** Where a custom template goes, if this user can set one. */
  path: Path | null;
}

export const READ_ONLY = [
  'no-permission',
  'not-visible',
  'topology',
  'control-plane',
  'feature-off',
  'prime-only',
  'no-chart-repository',
  'no-autoscaler',
  'eks',
  'aks',
  'gke',
  'elsewhere',
] as const;

/** A pool of which nothing is known but its name. */
export function barePool(id: string, name: string, provider: Provider): Pool {
  return {
    id,
    name,
    provider,
    count:              null,
    replicas:           null,
    bounds:             {},
    etcd:               false,
    controlPlane:       false,
    worker:             true,
    drains:             true,
    annotations:        {},
    labels:             {},
    taints:             [],
    groupName:          null,
    machineGroup:       null,
    address:            null,
    readOnly:           null,
    countManager:       null,
    boundsUnread:       false,
    installsAutoscaler: false,
    ownLimits:          null,
    mayInferCapacity:   false,
    naming:             null,
  };
}

export const hasBounds = ({ bounds }: Pick<PoolSize, 'bounds'>): boolean =>
  bounds.min !== undefined || bounds.max !== undefined;

export const holdsQuorum = ({ etcd, controlPlane }: Partial<PoolRoles>): boolean =>
  !!etcd || !!controlPlane;

/** The number of machines that exist, which after drift is not the count. */
export const machinesIn = ({ replicas, count }: PoolSize): number | null => replicas ?? count;

/** The pool's hold, unless someone has changed its bounds since. */
export function holdOf({ annotations, bounds }: Pool): HoldNote | null {
  const note = readHoldNote(annotations);
  const isInForce = [bounds.min, bounds.max].every((bound) => wholeNumber(bound) === note?.heldAt);

  return isInForce ? note : null;
}

/** The pool's temporary bounds, but for one that someone has changed since. A hold sets them aside while it lasts. */
export function temporaryOf(pool: Pool): TemporaryNote | null {
  const note = holdOf(pool) ? null : readTemporaryNote(pool.annotations);
  const inForce = (bound: 'min' | 'max') => (note?.[bound]?.to === wholeNumber(pool.bounds[bound]) ? note?.[bound] : undefined);
  const [min, max] = [inForce('min'), inForce('max')];

  return note && (min || max) ? { ...note, min, max } : null;
}

/** Rancher's copies of the bounds that are not `bounds`. They take over if the bounds are removed. */
export function staleCopies({ address }: PoolStorage, bounds: PoolSize['bounds']): Path[] {
  if (!address?.copies) {
    return [];
  }
  const { document, copies } = address;
  const isStale = (bound: 'min' | 'max') => (valueAt(document, copies[bound]) ?? bounds[bound]) !== bounds[bound];

  return isStale('min') || isStale('max') ? [copies.min, copies.max] : [];
}
