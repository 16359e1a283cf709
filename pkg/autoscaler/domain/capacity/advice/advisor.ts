// The one source of advice on kept nodes, for Nodes, Capacity and a node's page.
import { cached } from '../../collections';
import type { Blocker } from '../../forecast';
import { kubectl } from '../../kube/commandLine';
import type { ObjectRef } from '../../kube/objects';
import { AUTOSCALER_ANNOTATION, refKey } from '../../kube/pods';
import type { LivePool } from '../../model/livePool';
import type { Snapshot } from '../../model/snapshot';
import { RELEASE } from '../../scaling/hold';
import { budgetRemedy } from './budgetRemedy';
import { type Cause, causeKey, causeOf, merged, operatorBehind } from './causes';
import { lookUpsIn } from './lookUps';
import type { Operator } from './operators';
import { podRemedy } from './podRemedy';
import type { Remedy } from './remedy';

export interface Advisor {
  /** What keeps a node, each once. Null where something keeps it that no change would remove. */
  causesOf(blockers: Blocker[], pool: LivePool): Cause[] | null;
  /** `nodes` are those that the cause keeps, and `size` is what their pool would shrink to. */
  remedyFor(cause: Cause, nodes: string[], size?: number): Remedy;
  /** For a blocker that is about a pod's eviction, or about any pod of an operator. `ofNode` are all that keep its node. */
  adviceOn(blocker: Blocker, ofNode?: Blocker[]): Remedy | undefined;
}

const operatorRemedy = ({ code, owner }: Operator): Remedy => ({ code, values: { owner } });

function minimumRemedy(pool: LivePool, size: number): Remedy {
  return pool.hold
    ? { code: 'release-hold', edit: { pool, change: RELEASE } }
    : { code: 'lower-minimum', values: { size }, edit: { pool, change: { min: String(size) } } };
}

function protectionRemedy(nodes: string[], cluster: string): Remedy {
  const command = kubectl(cluster, 'annotate', ...nodes.map((node) => `node/${ node }`), `${ AUTOSCALER_ANNOTATION }scale-down-disabled-`);

  return { code: 'unprotect', values: { count: nodes.length }, command };
}

export function advisorFor(snapshot: Snapshot, cluster: string): Advisor {
  const lookUps = lookUpsIn(snapshot);
  const byBudget = new Map<string, Remedy>();

  function ofBudget(ref: ObjectRef): Remedy {
    const budget = lookUps.budget(ref);

    return budget ? budgetRemedy(budget, lookUps, cluster) : { code: 'unread', values: { what: 'budget', name: ref.name } };
  }

  function remedyFor(cause: Cause, nodes: string[], size = 0): Remedy {
    switch (cause.kind) {
    case 'budget': return cached(byBudget, refKey(cause.budget), () => ofBudget(cause.budget));
    case 'workload': return podRemedy(cause.workload, cause.blockers, lookUps, cluster);
    case 'operator': return operatorRemedy(cause.operator);
    case 'protection': return protectionRemedy(nodes, cluster);
    case 'minimum': return minimumRemedy(cause.pool, size);
    }
  }

  /** The pods of one workload leave a node together. */
  function withItsKind(cause: Cause, blockers: Blocker[]): Cause {
    const isOfWorkload = ({ workload }: Blocker) => cause.kind === 'workload' && !!workload && refKey(workload) === causeKey(cause);
    const causes = blockers.filter(isOfWorkload).flatMap((blocker) => causeOf(blocker, undefined, lookUps) ?? []);

    return merged([cause, ...causes])[0];
  }

  return {
    remedyFor,

    causesOf(blockers, pool) {
      const causes = blockers.flatMap((blocker) => causeOf(blocker, pool, lookUps) ?? []);

      return causes.length === blockers.length ? merged(causes) : null;
    },

    adviceOn(blocker, ofNode = [blocker]) {
      const cause = causeOf(blocker, undefined, lookUps);
      const operator = !cause && !blocker.refusals && operatorBehind(blocker, lookUps);

      if (operator) {
        return operatorRemedy(operator);
      }

      return cause ? remedyFor(withItsKind(cause, ofNode), []) : undefined;
    },
  };
}
