// The status of autoscaler 1.30 and later. Up to 1.34 keys come in struct order and zero values
// are left out; from 1.35 keys are sorted, so `time` is last.
import { isRecord } from '../collections';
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

/** YAML that is cut inside its last section still parses, with every later group silently gone. */
function endsEarly(clusterWide: unknown, last: unknown): boolean {
  const word = toText(at(last, 'scaleDown', 'status')) ?? '';
  const halfAWord = ['NoCandidates', 'CandidatesPresent'].some((known) => known !== word && known.startsWith(word));
  // All scale-down sections are stamped together, and a probe time always comes with a transition time.
  const isStamped = (block: unknown, section: string) => at(block, section, 'lastProbeTime') !== undefined;
  const stamped =
    isStamped(last, 'scaleDown') || (isStamped(last, 'health') && (last === clusterWide || isStamped(clusterWide, 'scaleDown')));

  return halfAWord || (stamped && !at(last, 'scaleDown', 'lastTransitionTime'));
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

  if (text.startsWith('time:') && endsEarly(clusterWide, blocks.at(-1) ?? clusterWide)) {
    throw new StatusError('cut-off', 'scaleDown');
  }

  return report;
}
