// The + and − buttons of a pool. Rancher hides them for the clusterapi provider's bounds, and knows no others.
import type { Strings } from '../../domain/kube/objects';
import type { Pool } from '../../domain/model/pool';
import { boundsIn, PROVIDERS } from '../../domain/model/providers';
import { STEVE_TYPES } from '../api/steve';
import { modelOf } from '../host';

interface MachineDeploymentModel {
  metadata?: { annotations?: Strings };
  spec?: { replicas?: number };
  /** The pool, whose count moves with each click, a second before it is saved. */
  inClusterSpec?: { quantity?: number };
}

type Check = (this: MachineDeploymentModel) => boolean;

function restrict(model: Record<string, Check>, method: string, hasRoom: (count: number, bounds: Pool['bounds']) => boolean): void {
  const ranchers = model[method];

  if (!ranchers) {
    return;
  }
  model[method] = function() {
    const bounds = boundsIn(this.metadata?.annotations, PROVIDERS.rancher);
    const isAutoscaled = bounds.min !== undefined && bounds.max !== undefined;

    return ranchers.call(this) && (!isAutoscaled || hasRoom(this.inClusterSpec?.quantity ?? this.spec?.replicas ?? 0, bounds));
  };
}

export function keepScaleButtonsInBounds(): void {
  const model = modelOf<Record<string, Check>>(STEVE_TYPES.MachineDeployment);

  if (model) {
    restrict(model, 'canScaleUpPool', (count, { max }) => count < Number(max));
    restrict(model, 'canScaleDownPool', (count, { min }) => count > Number(min));
  }
}
