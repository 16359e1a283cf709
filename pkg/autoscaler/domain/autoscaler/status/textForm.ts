// The status of autoscaler 1.29 and earlier: a header, then blocks of `Key: value` lines.
import { type Group, initializing, type Report, type Sections, StatusError, toCount } from './report';
import { parseStatusTime } from './statusTime';

export const TEXT_HEADER = 'Cluster-autoscaler status at ';
const TIMES_PER_BLOCK = 6;
const WHOLE_TIME = / [+-]\d{4} [\w+-]{3,}( m=[+-]\d+\.\d{9})?$/;

interface Block {
  name: string;
  lines: Map<string, string>;
  /** Complete probe and transition times; a block that lacks some was cut. */
  times: number;
}

function splitBlocks(lines: string[]): Block[] {
  const blocks: Block[] = [];

  for (const line of lines) {
    const [, key, value] = /^([\w-]+):\s*(.*)$/.exec(line) ?? [];
    const block = blocks.at(-1);

    if (key === 'Cluster-wide' || key === 'Name') {
      blocks.push({ name: value || key, lines: new Map(), times: 0 });
    } else if (block && (key === 'LastProbeTime' || key === 'LastTransitionTime')) {
      block.times += WHOLE_TIME.test(value) ? 1 : 0;
    } else if (key) {
      block?.lines.set(key, value);
    }
  }

  return blocks;
}

function readLine({ name, lines }: Block, key: string) {
  const [, status, details = ''] = /^(\w+)(?: +(\(.*\)))?$/.exec(lines.get(key) ?? '') ?? [];
  const counts = new Map([...details.matchAll(/\b(\w+)=(-?\d+)/g)].map(([, field, count]) => [field, count]));

  if (!status) {
    throw new StatusError('cut-off', `${ name }: ${ key }`);
  }

  return { status, count: (field: string) => toCount(counts.get(field)) };
}

function readSections(block: Block): Sections {
  const { status, count } = readLine(block, 'Health');
  const scaleUp = readLine(block, 'ScaleUp');
  const scaleDown = readLine(block, 'ScaleDown');

  return {
    health: {
      status,
      registered:       count('registered'),
      ready:            count('ready'),
      unready:          count('unready'),
      notStarted:       count('notStarted'),
      unregistered:     count('unregistered'),
      longUnregistered: count('longUnregistered'),
    },
    scaleUp:   { status: scaleUp.status, backoff: null },
    scaleDown: { status: scaleDown.status, candidates: scaleDown.count('candidates') },
  };
}

function readGroup(block: Block): Group {
  const { count } = readLine(block, 'Health');

  return { name: block.name, min: count('minSize'), max: count('maxSize'), target: count('cloudProviderTarget'), ...readSections(block) };
}

export function parseTextForm(text: string): Report {
  const [header, ...lines] = text.split('\n').map((line) => line.trim()).filter(Boolean);
  const time = parseStatusTime(header.slice(TEXT_HEADER.length).replace(/:$/, ''));

  if (time === null) {
    throw new StatusError('cut-off', 'time');
  }
  if (lines[0] === 'Initializing' || /^Cluster has no .*nodes\.$/.test(lines[0])) {
    return initializing('text', time, lines.find((line) => line !== 'Initializing') ?? null);
  }

  const [clusterWide, ...groups] = splitBlocks(lines);
  const lastLine = lines.at(-1) ?? '';

  if (clusterWide?.name !== 'Cluster-wide') {
    throw new StatusError('cut-off', 'Cluster-wide');
  }

  const report: Report = {
    format:  'text',
    phase:   'Running',
    time,
    message: null,
    ...readSections(clusterWide),
    groups:  groups.map(readGroup),
  };
  const halfAHeading = ['NodeGroups:', 'Name:'].some((heading) => heading.startsWith(lastLine));
  const lacksTimes = clusterWide.times > 0 && (groups.at(-1) ?? clusterWide).times < TIMES_PER_BLOCK;

  if (halfAHeading || lacksTimes) {
    throw new StatusError('cut-off', groups.at(-1)?.name ?? clusterWide.name);
  }

  return report;
}
