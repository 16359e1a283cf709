// Small edits that turn a recording into another situation.
import { recording } from '../snapshot';
import type { Autoscaler, Pool, Resource, Snapshot, Strings } from '../types';
import { poolNameOf, poolsFrom } from '../world/rehome';
import type { Traits } from '../world/world';

export type Scenario = (name: string) => Snapshot & { traits?: Traits };

export const IDLE = '02-fresh-and-idle';

export const recorded = (file: string, traits?: Traits): Scenario => (name) => ({ ...recording(file, name), traits });

export interface Editable extends Snapshot {
  cluster: Resource;
  pool(name: string): Pool;
  deployment(pool: string): Resource;
  /** A time this many minutes before the recording. */
  ago(minutes: number): string;
}

export const edited = (file: string, edit: (snapshot: Editable, name: string) => void, traits?: Traits): Scenario => (name) => {
  const snapshot = recording(file, name);
  const machinePools = poolsFrom(snapshot);
  const editable: Editable = {
    ...snapshot,
    cluster:    { metadata: { name }, spec: { rkeConfig: { machinePools } } },
    pool:       (pool) => machinePools.filter((candidate) => candidate.name === pool)[0],
    deployment: (pool) => snapshot.machineDeployments.filter((deployment) => poolNameOf(deployment) === pool)[0],
    ago:        (minutes) => new Date(Date.parse(snapshot.recordedAt) - minutes * 60_000).toISOString(),
  };

  edit(editable, name);

  return { ...editable, traits };
};

export const ownAutoscaler = (namespace: string, version: string, flags: Strings): Autoscaler => ({
  namespace, name: 'autoscaler', version, flags: { namespace, ...flags }, replicas: 1
});

export function removeBounds({ pool, deployment }: Editable): void {
  for (const name of ['workers', 'batch']) {
    delete pool(name).autoscalingMinSize;
    delete pool(name).autoscalingMaxSize;
    deployment(name).metadata.annotations = {};
  }
}

export function replaceInReport({ configMap }: Snapshot, from: RegExp, to: string): void {
  if (configMap?.data) {
    configMap.data.status = configMap.data.status.replace(from, to);
  }
}

export function moveReport({ configMap }: Snapshot, namespace: string): void {
  Object.assign(configMap?.metadata ?? {}, { namespace });
}

export function statusEvent(reason: string, message: string, at: string): Resource {
  return {
    reason,
    message,
    metadata:       { name: `cluster-autoscaler-status.${ Date.parse(at).toString(16) }`, namespace: 'kube-system' },
    involvedObject: { kind: 'ConfigMap', namespace: 'kube-system', name: 'cluster-autoscaler-status' },
    source:         { component: 'cluster-autoscaler' },
    type:           'Normal',
    count:          1,
    firstTimestamp: at,
    lastTimestamp:  at,
  };
}
