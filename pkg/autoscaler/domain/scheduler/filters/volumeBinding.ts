import type { ResolvedClaim } from '../storage';
import type { Check, Filter } from './filter';
import { termsCheck } from './nodeAffinity';

function checksOf({ ref, fault, places }: ResolvedClaim): Check[] {
  const values = { claim: ref.name };

  if (fault) {
    return [{ admits: () => false, explain: () => [{ code: fault, values, object: ref }], key: fault }];
  }

  return places.map((terms) => termsCheck(terms, (label) => ({ code: 'volume-elsewhere', values: { ...values, label }, object: ref })));
}

/** A pod goes only where its volumes are, or can be made. */
export const volumeBinding: Filter = ({ claims }) => claims.flatMap(checksOf);
