// The status of autoscaler 1.30 and later. Up to 1.34 keys come in struct order and zero values
// are left out; from 1.35 keys are sorted, so `time` is last.
import { isRecord, sum } from '../../collections';
import { type Group, initializing, type Report, type Sections, StatusError, toCount } from './report';
import { loadYaml } from './safeYaml';
import { parseStatusTime } from './statusTime';

const at = (node: unknown, ...path: string[]): unknown => path.reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), node);

const toText = (value: unknown): string | null => (typeof value === 'string' && value ? value : null);

function readSections(block: unknown, owner: string): Sections {
  const status = (section: string): string => {
    const word = toText(at(block, section, 'status'));

    if (!word) {
      throw new StatusError('cut-off', `${ owner }: ${ section }.status`);
    }

    return word;
  };
  const count = (...path: string[]) => toCount(at(block, 'health', 'nodeCounts', ...path));
  const [code, message] = ['errorCode', 'errorMessage'].map((key) => toText(at(block, 'scaleUp', 'backoffInfo', key)) ?? '');

  return {
    health: {
      status:           status('health'),
      registered:       count('registered', 'total'),
      ready:            count('registered', 'ready'),
      unready:          count('registered', 'unready', 'total'),
      notStarted:       count('registered', 'notStarted'),
      unregistered:     count('unregistered'),
      longUnregistered: count('longUnregistered'),
    },
    scaleUp:   { status: status('scaleUp'), backoff: code || message ? { code, message } : null },
    scaleDown: { status: status('scaleDown'), candidates: toCount(at(block, 'scaleDown', 'candidates')) },
  };
}

function readGroup(block: unknown): Group {
  const name = toText(at(block, 'name'));
  const size = (key: string) => toCount(at(block, 'health', key));

  if (!name) {
    throw new StatusError('cut-off', 'nodeGroups: name');
  }

  return { name, min: size('minSize'), max: size('maxSize'), target: size('cloudProviderTarget'), ...readSections(block, name) };
}

const probed = (block: unknown, section: string): unknown => at(block, section, 'lastProbeTime');
const candidatesOf = (block: unknown): number => toCount(at(block, 'scaleDown', 'candidates')) ?? 0;
const changedAt = (block: unknown, section: string): number => Date.parse(String(at(block, section, 'lastTransitionTime')));

/** If the first loop ends before scale-down has run, a group gets no transition time until it first has a candidate. */
function mayLackTransition(clusterWide: unknown, groups: unknown[]): boolean {
  const last = groups.at(-1);
  const ranInFirstLoop = [clusterWide, ...groups].some((block) => changedAt(block, 'scaleDown') <= changedAt(clusterWide, 'health'));
  const addsUp = candidatesOf(clusterWide) === sum(groups.map(candidatesOf));
  const isWhole = at(last, 'scaleDown', 'status') === 'NoCandidates' && probed(last, 'scaleDown') === probed(clusterWide, 'scaleDown');

  return !ranInFirstLoop && addsUp && isWhole;
}

/** YAML that is cut inside its last section still parses, with every later group silently gone. */
function endsEarly(clusterWide: unknown, groups: unknown[]): boolean {
  const last = groups.at(-1) ?? clusterWide;
  const word = toText(at(last, 'scaleDown', 'status')) ?? '';
  const halfAWord = ['NoCandidates', 'CandidatesPresent'].some((known) => known !== word && known.startsWith(word));
  // All scale-down sections are probed together.
  const hasTimes =
    probed(last, 'scaleDown') !== undefined ||
    (!!probed(last, 'health') && (!groups.length || !!probed(clusterWide, 'scaleDown')));

  return halfAWord || (hasTimes && !at(last, 'scaleDown', 'lastTransitionTime') && !mayLackTransition(clusterWide, groups));
}

export function parseYamlForm(text: string): Report {
  const root = loadYaml(text);
  const time = parseStatusTime(at(root, 'time'));
  const message = toText(at(root, 'message'));
  const clusterWide = at(root, 'clusterWide');
  const groups = at(root, 'nodeGroups');

  if (time === null) {
    throw new StatusError('cut-off', 'time');
  }
  if (at(root, 'autoscalerStatus') === 'Initializing') {
    return initializing('yaml', time, message);
  }
  if (groups !== undefined && groups !== 'null' && !Array.isArray(groups)) {
    throw new StatusError('cut-off', 'nodeGroups');
  }

  const blocks: unknown[] = Array.isArray(groups) ? groups : [];
  const report: Report = {
    format: 'yaml',
    phase:  'Running',
    time,
    message,
    ...readSections(clusterWide, 'clusterWide'),
    groups: blocks.map(readGroup),
  };

  if (text.startsWith('time:') && endsEarly(clusterWide, blocks)) {
    throw new StatusError('cut-off', 'scaleDown');
  }

  return report;
}
