import { refKey } from '../../kube/pods';
import type { Check, Filter } from './filter';

/** A `ReadWriteOncePod` claim serves one pod in the whole cluster. */
export const volumeRestrictions: Filter = ({ claims }, { interPod }) => claims.filter(({ isExclusive }) =>
  isExclusive).map(({ ref }): Check => {
  const neighbours = interPod.pods.matching({ namespaces: [ref.namespace ?? ''], requirements: [] });
  const users = neighbours.filter((other) => other.claims.some((claim) => refKey(claim.ref) === refKey(ref)));

  return {
    admits:  () => users.every(({ placedOn }) => !placedOn.length),
    explain: () => [{ code: 'claim-in-use', values: { claim: ref.name }, object: ref }],
  };
});
