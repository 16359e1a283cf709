// The one way in which anything is written: read, plan, send a guarded patch, read back.
import type { KubeObject } from '../../domain/kube/objects';
import type { Problem } from '../../domain/reading';
import { guardedPatch, type Operation, type Target, type Write } from '../../domain/model/patch';
import { patchObject, readObject } from './objects';
import { problemOf } from './problem';

export const RESULTS = ['saved', 'needless', 'changed', 'overwritten', 'failed', 'unconfirmed'] as const;

export interface Outcome {
  /**
   * - `needless`: nothing was sent, since the object was as wanted already.
   * - `changed`: nothing was sent, since the effect would no longer be the one that the user approved.
   * - `overwritten`: the server took it, and something else has changed it since.
   * - `unconfirmed`: the reply was lost, and the write is not to be seen, at least not yet.
   */
  result: typeof RESULTS[number];
  problem?: Problem;
  /** The object as it was last seen. */
  object?: KubeObject;
}

export const isAchieved = ({ result }: Outcome): boolean => result === 'saved' || result === 'needless';

/** What to write to the object as it is now. Null if nothing is left to do. */
export type Planner = (object: KubeObject) => Write | 'changed' | null;

const ATTEMPTS = 5;

/** A failed `test` is a 422, just as a refusal is. */
const MAY_BE_RACE: Problem['kind'][] = ['invalid', 'conflict'];
const MAY_HAVE_LANDED: Problem['kind'][] = ['timeout', 'offline', 'server', 'unexpected-reply'];

function operationsFor(object: KubeObject, plan: Planner): Operation[] | 'changed' {
  const write = plan(object);

  return write === 'changed' ? write : (write && guardedPatch(object, write)) ?? [];
}

/** Planned again rather than compared by path, since pools may have moved since the write. */
const isDone = (object: KubeObject, plan: Planner): boolean => operationsFor(object, plan).length === 0;

async function sendAndReadBack(target: Target, before: KubeObject, operations: Operation[], plan: Planner): Promise<Outcome> {
  try {
    const reply = await patchObject(target, before, operations);
    const object = await readObject(target).catch(() => reply);

    return { result: isDone(object, plan) ? 'saved' : 'overwritten', object };
  } catch (error) {
    const problem = problemOf(error);

    if (!MAY_HAVE_LANDED.includes(problem.kind)) {
      return { result: 'failed', problem };
    }
    const object = await readObject(target).catch(() => undefined);

    // Never sent again from here: it may still be on its way.
    return object && isDone(object, plan) ? { result: 'saved', object } : { result: 'unconfirmed', problem, object };
  }
}

/** Never rejects. Only a patch that the server has refused is planned and sent again, so a change lands at most once. */
export async function commit(target: Target, plan: Planner): Promise<Outcome> {
  let refused: Outcome | undefined;

  try {
    for (let attempt = 1; ; attempt++) {
      const object = await readObject(target);
      const operations = operationsFor(object, plan);

      if (operations === 'changed') {
        return { result: 'changed', object };
      }
      if (!operations.length) {
        return { result: 'needless', object };
      }
      // If the object has not changed since the refusal, there was no race.
      if (refused && (attempt > ATTEMPTS || refused.object?.metadata.resourceVersion === object.metadata.resourceVersion)) {
        return { ...refused, object };
      }
      const outcome = { object, ...await sendAndReadBack(target, object, operations, plan) };

      if (!outcome.problem || !MAY_BE_RACE.includes(outcome.problem.kind)) {
        return outcome;
      }
      refused = outcome;
    }
  } catch (error) {
    return { result: 'failed', problem: problemOf(error) };
  }
}
