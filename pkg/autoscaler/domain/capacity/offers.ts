import type { Offer } from '../forecast';
import type { Draft, PoolEdit } from '../scaling/draft';
import { releaseTo } from '../scaling/hold';

/** A held pool is released too, since a new maximum alone would lose the minimum that it is to get back. */
const editFor = ({ pool: { hold }, max }: Offer): PoolEdit =>
  (hold ? releaseTo({ min: hold.min, max: Math.max(max, hold.max) }) : { max: String(max) });

/** The editor's draft for the offered maximums. Null where none of them can be changed here. */
export function offerEdit(offers: Offer[]): Draft | null {
  const editable = offers.filter(({ pool }) => !pool.readOnly);

  return editable.length ? Object.fromEntries(editable.map((offer) => [offer.pool.id, editFor(offer)])) : null;
}
