// Status texts and events that people posted. They are not ours to copy, so AUTOSCALER_SAMPLES names their folder.
import fs from 'node:fs';
import path from 'node:path';
import { parseEvent, parseStatus } from '../../pkg/autoscaler/domain';

const folder = process.env.AUTOSCALER_SAMPLES;

if (!folder) {
  throw new Error('Set AUTOSCALER_SAMPLES to the folder that holds status/ and events.json.');
}
const read = (...file) => fs.readFileSync(path.join(folder, ...file), 'utf8');
/** For a sample without a label: the number after the word "to". */
const sizeIn = (message) => Number(message.split(' to ').at(-1).split(' ')[0]);
const sections = ({ health, scaleUp, scaleDown }) => ({
  health:    health.status,
  scaleUp:   scaleUp.status,
  scaleDown: scaleDown.status,
  ready:     health.ready,
});

it.each(fs.readdirSync(path.join(folder, 'status')).filter((file) => file.endsWith('.txt')))('%s', (file) => {
  const report = parseStatus(read('status', file));

  expect({
    ...sections(report),
    format:     report.format,
    phase:      report.phase,
    time:       `${ new Date(report.time).toISOString().slice(0, 19) }Z`,
    registered: report.health.registered,
    groups:     report.groups.map((group) => ({
      ...sections(group),
      name:   group.name,
      min:    group.min,
      max:    group.max,
      target: group.target,
    })),
  }).toEqual(JSON.parse(read('status', file.replace('.txt', '.expected.json'))));
});

it.each(JSON.parse(read('events.json')))('event %#: $reason', ({ message, reason, kind, expected = {} }) => {
  const { causes, resizes, groups, node } = parseEvent({ message, reason, involvedObject: { kind, name: 'object' } });

  expect(causes.map(({ count }) => count)).toEqual(expected.causeCounts ?? []);
  expect(causes.map(({ code }) => code)).not.toContain('other');
  expect(resizes).toEqual(expected.resizes ?? (reason === 'ScaledUpGroup' ? [expect.objectContaining({ to: sizeIn(message) })] : []));
  expect([groups.length > 0, node !== null]).toEqual([/Group$|^Triggered/.test(reason), reason.startsWith('ScaleDown')]);
});
