import fc from 'fast-check';
import { patched } from '../../../../sandbox/world/admission';
import { SEEDED } from '../../../../tests/support/builders';
import { applyChanges, guardedPatch, valueAt } from './patch';

const key = fc.constantFrom('a', 'b/c', 'd~e');
const change = fc.record({ path: fc.tuple(fc.constant('spec'), key, key), value: fc.option(fc.nat(3), { nil: undefined }) });
const changes = fc.uniqueArray(change, { selector: ({ path }) => path.join() });

function documentWith(...batches) {
  const document = { metadata: { name: 'x' } };

  batches.forEach((batch) => applyChanges(document, batch));

  return document;
}

it('makes exactly the changes, creating parents as needed', () => {
  fc.assert(fc.property(changes, changes, (existing, wanted) => {
    const before = documentWith(existing);

    expect(patched(before, guardedPatch(before, { changes: wanted, reliesOn: [] }))).toEqual(documentWith(existing, wanted));
  }), SEEDED);
});

it('is refused once a value that it writes or relies on has changed', () => {
  fc.assert(fc.property(changes, change, change, fc.boolean(), (existing, wanted, relied, hitsWritten) => {
    const before = documentWith(existing);
    const operations = guardedPatch(before, { changes: [wanted], reliesOn: [relied.path] });

    fc.pre(valueAt(before, wanted.path) !== wanted.value);
    expect(() =>
      patched(documentWith(existing, [{ path: (hitsWritten ? wanted : relied).path, value: 9 }]), operations),
    ).toThrow('rejected');
  }), SEEDED);
});

it('removes a map with its last key, unless someone has added another', () => {
  const pool = (annotations) => ({ metadata: { name: 'x' }, pool: { name: 'p', annotations } });
  const operations = guardedPatch(pool({ a: '1' }), { changes: [{ path: ['pool', 'annotations', 'a'] }], reliesOn: [] });

  expect(patched(pool({ a: '1' }), operations).pool).toEqual({ name: 'p' });
  expect(() => patched(pool({ a: '1', b: '2' }), operations)).toThrow('rejected');
});
