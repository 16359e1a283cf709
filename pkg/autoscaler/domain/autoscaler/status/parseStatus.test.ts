import fc from 'fast-check';
import { dump, load } from 'js-yaml';
import { recording } from '../../../../../sandbox/snapshot';
import { SEEDED } from '../../../../../tests/support/builders';
import { readableGroupName } from './groupName';
import { parseStatus } from './parseStatus';
import { StatusError } from './report';

const STRUCT_ORDER = recording('06-scale-down-candidates', 'shop').configMap.data.status;
const SORTED = dump(load(STRUCT_ORDER), { sortKeys: true });

const times = '\n    LastProbeTime: 2023-01-02 03:04:05.5 +0000 UTC m=+10.000000001\n    LastTransitionTime: 0001-01-01 00:00:00 +0000 UTC';
const TEXT = `Cluster-autoscaler status at 2023-01-02 04:04:05.25 +0100 CET:
Cluster-wide:
  Health:    Healthy (ready=3 unready=1 (resourceUnready=7) notStarted=0 longNotStarted=0 registered=4 longUnregistered=9)${ times }
  ScaleUp:   NoActivity (ready=3 registered=4)${ times }
  ScaleDown: CandidatesPresent (candidates=2)${ times }

NodeGroups:
  Name:      https://example.com/a:b
  Health:    Healthy (ready=2 unready=0 notStarted=0 registered=2 longUnregistered=0 cloudProviderTarget=5 (minSize=1, maxSize=8))${ times }
  ScaleUp:   Backoff (ready=2 cloudProviderTarget=5)${ times }
  ScaleDown: NoCandidates (candidates=0)${ times }
`;
const FORMS = [
  ['struct order', STRUCT_ORDER],
  ['sorted keys', SORTED],
  ['text', TEXT],
];

function faultOf(text) {
  try {
    return parseStatus(text) && null;
  } catch (error) {
    return error instanceof StatusError ? error.code : error;
  }
}

it('reads both YAML dialects alike', () => {
  expect(parseStatus(STRUCT_ORDER)).toMatchObject({
    phase:  'Running',
    health: { status: 'Healthy', ready: 6, unready: null },
    groups: [
      { min: 1, max: 3, target: 1, scaleUp: { status: 'Backoff', backoff: { code: 'timeout' } } },
      { name: 'MachineDeployment/fleet-default/shop-workers', scaleDown: { status: 'CandidatesPresent', candidates: 3 } },
    ],
  });
  expect(parseStatus(SORTED)).toEqual(parseStatus(STRUCT_ORDER));
});

it('reads the text form, telling apart counts whose names contain each other', () => {
  expect(parseStatus(TEXT)).toMatchObject({
    time:   Date.parse('2023-01-02T03:04:05.250Z'),
    health: { ready: 3, unready: 1, registered: 4, longUnregistered: 9, unregistered: null },
    groups: [{ name: 'https://example.com/a:b', min: 1, max: 8, target: 5, scaleUp: { status: 'Backoff' } }],
  });
});

it('takes nothing from the zeros that a starting 1.35 reports', () => {
  const text =
    'autoscalerStatus: Initializing\nclusterWide:\n  health:\n    nodeCounts:\n      registered: {ready: 0}\nmessage: No nodes.\ntime: 2026-01-01 00:00:00 +0000 UTC';

  expect(parseStatus(text)).toMatchObject({ phase: 'Initializing', message: 'No nodes.', health: { status: null, ready: null } });
});

it('keeps a name that looks like a number', () => {
  expect(parseStatus(STRUCT_ORDER.replace(/name: .*batch/, 'name: 1e3')).groups[0].name).toBe('1e3');
});

describe.each(FORMS)('%s', (_name, text) => {
  const whole = parseStatus(text);

  it.each([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\uFEFF${ text }`],
    ['trailing blanks', `${ text.replaceAll('\n', ' \t\n') }\n\n`],
    ['unknown keys', `${ text.replace(/^( +)(scaleUp:)/gim, '$1future: 1\n$1$2') }later: 2\n`],
  ])('is the same with %s', (_change, changed) => expect(parseStatus(changed)).toEqual(whole));

  it('passes on an unknown status word', () => {
    expect(parseStatus(text.replace('NoActivity', 'Dreaming'))).toEqual({ ...whole, scaleUp: { status: 'Dreaming', backoff: null } });
  });

  it('refuses every cut but those between whole blocks, which nothing can tell', () => {
    for (let length = 0; length < text.length; length++) {
      const cut = text.slice(0, length);
      const fault = faultOf(cut);

      if (fault === null) {
        const { groups, ...rest } = parseStatus(cut);

        expect({ ...rest, groups: whole.groups }).toEqual(whole);
        expect(groups).toEqual(whole.groups.slice(0, groups.length));
        expect(cut.trimEnd().split('\n').at(-1)).toMatch(/lastTransitionTime|^time: |^- /i);
      } else {
        expect(['empty', 'foreign', 'malformed', 'cut-off']).toContain(fault);
      }
    }
  });

  it('throws nothing but its own error, whatever is spliced in', () => {
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(40), fc.string(), (at, removed, added) => {
        expect(faultOf(text.slice(0, at) + added + text.slice(at + removed))).not.toBeInstanceOf(Error);
      }),
      SEEDED,
    );
  });
});

it('reads a whole report whose first loop ended before scale-down, so that it has no such transition time', () => {
  const idle = recording('02-fresh-and-idle', 'shop').configMap.data.status;
  const unstamped = idle.replace(/(NoCandidates\n.*lastProbeTime.*\n).*lastTransitionTime.*\n/g, '$1');

  expect(unstamped.split('\n')).toHaveLength(idle.split('\n').length - 3);
  expect(parseStatus(unstamped)).toEqual(parseStatus(idle));
});

const laughs = Array.from({ length: 9 }, (_, level) => `l${ level + 1 }: &l${ level + 1 } [${ Array(9).fill(`*l${ level }`) }]`).join('\n');

it.each([
  ['empty', ' \n'],
  ['empty', undefined],
  ['foreign', '<html>Healthy</html>'],
  ['foreign', 'status: Healthy'],
  ['malformed', 'time: [\n'],
  ['too-large', `${ STRUCT_ORDER }#${ 'x'.repeat(2 ** 21) }`],
  ['too-large', `${ STRUCT_ORDER }#${ '€'.repeat(800_000) }`],
  ['too-complex', `${ STRUCT_ORDER }l0: &l0 x\n${ laughs }`],
  ['too-complex', `${ STRUCT_ORDER }deep: ${ '['.repeat(100_000) }`],
])('names the cause %s (case %#)', (cause, text) => expect(faultOf(text)).toBe(cause));

it.each([
  ['MachinePool/ns/spot', 'spot'],
  ['aks-gpu1-12345678-vmss', 'gpu1'],
  ['eks-on-demand-1ac2b7e4-5f6d-4a3b-9c8d-0e1f2a3b4c5d', 'on-demand'],
  ['https://www.googleapis.com/compute/v1/projects/p/zones/z-1/instanceGroups/gke-c-pool-5d3c2b1a-grp', 'c-pool (z-1)'],
  ['anything else', 'anything else'],
])('shows the group %s as %s', (name, readable) => expect(readableGroupName(name)).toBe(readable));
