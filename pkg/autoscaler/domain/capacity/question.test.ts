import fc from 'fast-check';
import { codes, SEEDED } from '../../../../tests/support/builders';
import { faultsOf, formatAsks, parseAsks, parseLoss } from './question';

const typed = (replicas, cpu = '1', memory = '1Gi') => ({ replicas, requests: { cpu, memory } });

it.each([
  [typed('1000000'), ['too-many']],
  [typed('9'.repeat(400)), ['too-many']],
  [typed('-1'), ['not-whole']],
  [typed('1.5'), ['not-whole']],
  [typed('many'), ['not-whole']],
  [typed('1', '-1', '-1Gi'), ['not-cpu', 'not-bytes']],
  [typed('1', '8Gi', '8'), ['not-cpu', 'not-bytes']],
  [typed('1', '', ' '), ['no-requests']],
  [typed(' 0 ', '0', ''), []],
  [typed('10000', '', '512Mi'), []],
])('judges %j', (ask, faults) => expect(codes(faultsOf(ask))).toEqual(faults));

it('gets back from the URL whatever was typed', () => {
  const text = fc.oneof(fc.string(), fc.constantFrom('1,5', 'a/b', '~47', '~'));
  const workload = fc.record({ kind: fc.constantFrom('Deployment', 'Job'), namespace: text, name: text });
  const ask = fc.oneof(
    fc.record({ workload, replicas: text }),
    fc.record({ requests: fc.record({ cpu: text, memory: text }), replicas: text }),
  );

  fc.assert(fc.property(fc.array(ask), (asks) => expect(parseAsks(formatAsks(asks))).toEqual(asks)), SEEDED);
});

it('reads a loss, and nothing from other text', () => {
  expect(['zone/eu-1a', 'pool/a/b', 'zone/', 'rack/1'].map(parseLoss))
    .toEqual([{ kind: 'zone', name: 'eu-1a' }, { kind: 'pool', name: 'a/b' }, null, null]);
});
