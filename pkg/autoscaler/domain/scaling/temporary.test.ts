import { codes, describeOf, situation } from '../../../../tests/support/builders';
import { readHoldNote, TEMPORARY_NOTE } from '../model/notes';
import { applyChanges } from '../model/patch';
import { temporaryOf } from '../model/pool';
import { RELEASE } from './hold';
import { reviewDraft } from './review';

const term = { by: 'admin', at: '2026-06-01T12:00:00Z', until: '2026-06-03T12:00:00Z', reason: 'Sale' };

/** The pool `workers`, at 1 of 1 to 4, after each edit has been saved in turn. A function is someone else's change. */
function after(...edits) {
  const snapshot = situation();
  const pools = () => describeOf(snapshot, { machineGroups: null }).configuredPools;
  const workers = () => pools().find(({ name }) => name === 'workers');
  let review;

  for (const edit of edits) {
    const draft = edit === 'release' ? RELEASE : edit;

    if (typeof edit === 'function') {
      edit(snapshot.pool('workers'));
    } else {
      review = reviewDraft(pools(), { [workers().id]: draft }).find(({ touched }) => touched);
      applyChanges(snapshot.cluster, review.changes);
    }
  }
  const pool = workers();

  return { pool, review, note: temporaryOf(pool), sizes: [Number(pool.bounds.min), pool.count, Number(pool.bounds.max)] };
}

const SALE = { min: '3', count: '3', max: '9', term };

it('remembers who, why, until when, and the earlier bounds', () => {
  const { note, review } = after(SALE);

  expect(note).toEqual({ ...term, min: { from: 1, to: 3 }, max: { from: 4, to: 9 } });
  expect(codes(review.effects)).toEqual(['bounds', 'temporary', 'add']);
});

it('restores the earlier bounds, and moves the count only if they exclude it', () => {
  const [quiet, grown] = [after(SALE, { temporary: 'restore' }), after(SALE, (pool) => (pool.quantity = 8), { temporary: 'restore' })];

  expect([quiet.sizes, codes(quiet.review.effects), quiet.pool.annotations]).toEqual([[1, 3, 4], ['bounds'], {}]);
  expect([grown.sizes, codes(grown.review.effects)]).toEqual([[1, 4, 4], ['bounds', expect.stringMatching(/^remove/)]]);
});

it('leaves alone a bound that someone has changed since', () => {
  expect(after(SALE, (pool) => (pool.autoscalingMaxSize = 12), { temporary: 'restore' }).sizes).toEqual([1, 3, 12]);
});

it('ends in the first bounds after a second temporary change', () => {
  expect(after(SALE, { max: '12', term }).note).toMatchObject({ min: { from: 1, to: 3 }, max: { from: 4, to: 12 } });
});

it('takes a new end alone', () => {
  expect(after(SALE, {
    term: { ...term, until: '2026-07-01T00:00:00Z' },
  }).note).toMatchObject({ until: '2026-07-01T00:00:00Z', min: { from: 1 } });
});

it('says that a bound changed without an end is changed for good', () => {
  const { note, review } = after(SALE, { max: '12' });

  expect([note.min, note.max, codes(review.effects)]).toEqual([{ from: 1, to: 3 }, undefined, ['bounds', 'for-good']]);
});

it.each([{ temporary: 'keep' }, { enabled: false }, { min: '1', max: '4', term }])('drops the note with %j', (edit) => {
  expect(after(SALE, edit).pool.annotations[TEMPORARY_NOTE]).toBeUndefined();
});

it('keeps the note through a change of count, and through a hold', () => {
  expect(after(SALE, { count: '4' }).note).not.toBeNull();
  expect(after(SALE, { hold: 'hold' }).note).toBeNull();
  expect(after(SALE, { hold: 'hold' }, 'release').note).toEqual(after(SALE).note);
});

it('gives a hold an end, which it keeps when it is moved', () => {
  const { pool } = after({ hold: 'hold', term }, { min: '2', count: '2', max: '2' });

  expect(readHoldNote(pool.annotations)).toEqual({ min: 1, max: 4, heldAt: 2, ...term });
});

it.each([['', 'no-end'], ['2026-05-01T00:00:00Z', 'end-past']])('refuses the end "%s"', (until, code) => {
  expect(after({ ...SALE, term: { ...term, until } })).toMatchObject({ sizes: [1, 1, 4], review: { issues: [{ field: 'until', code }] } });
});

it.each([SALE, { hold: 'hold', term }])('has nothing left to write once %j is saved', (edit) => {
  const reordered = { ...edit, term: Object.fromEntries(Object.entries(term).reverse()) };

  expect(after(reordered, reordered).review.changes).toEqual([]);
});
