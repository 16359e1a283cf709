import { present } from '../../collections';
import { refKey } from '../../kube/pods';
import type { NodeInfo } from '../nodeInfo';
import type { PodClass } from '../podClass';
import type { Check, Filter } from './filter';

const attachedBy = (driver: string, { claims }: PodClass): (string | symbol)[] =>
  claims.filter((claim) => claim.driver === driver).map(({ ref, isFresh }) => (isFresh ? Symbol(ref.name) : refKey(ref)));

function checkOf(driver: string, podClass: PodClass): Check {
  const wanted = attachedBy(driver, podClass);

  function admits({ attachLimits, pods }: NodeInfo): boolean {
    if (!(driver in attachLimits)) {
      return true;
    }
    const attached = new Set(pods.flatMap((other) => (other.podClass.claims.length ? attachedBy(driver, other.podClass) : [])));
    const afterwards = new Set([...attached, ...wanted]);

    return afterwards.size === attached.size || afterwards.size <= attachLimits[driver];
  }

  return { admits, explain: ({ attachLimits }) => [{ code: 'volume-limit', values: { driver, limit: attachLimits[driver] } }] };
}

/** A node attaches only so many volumes of each driver. One that is attached already counts once. */
export const volumeLimits: Filter = (podClass) => {
  const drivers = new Set(podClass.claims.map(({ driver }) => driver).filter(present));

  return [...drivers].map((driver) => checkOf(driver, podClass));
};
