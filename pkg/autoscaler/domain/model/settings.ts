// A pool's settings beyond its size. Each is an annotation, whose key depends on the provider.
import { parseDuration } from '../kube/duration';
import type { Strings, Taint } from '../kube/objects';
import { MEBIBYTE, parseQuantity } from '../kube/quantity';

export const CAPACITY = ['cpu', 'memory', 'disk', 'labels', 'taints', 'gpuCount', 'gpuType'] as const;
export const TUNING = ['threshold', 'unneededTime', 'unreadyTime', 'provisionTime'] as const;
export const SETTINGS = [...CAPACITY, ...TUNING] as const;
export const SETTING_CODES = [
  'not-cpu', 'not-bytes', 'not-labels', 'not-taints', 'not-gpus', 'not-resource', 'not-ratio', 'not-duration',
  'gpu-needs-type', 'gpu-needs-count',
] as const;

export type Setting = (typeof SETTINGS)[number];
export type Capacity = (typeof CAPACITY)[number];
export type Tuning = (typeof TUNING)[number];

export const isSetting = (field: string): field is Setting => SETTINGS.some((setting) => setting === field);

const LABEL = /^([\w./-]+)=([\w.-]*)$/;
const TAINT = /^([\w./-]+)(?:=([\w.-]*))?:(NoSchedule|PreferNoSchedule|NoExecute)$/;

const matchEach = (list: string, item: RegExp) => list.split(',').map((text) => item.exec(text));

export const parseLabels = (list = ''): Strings =>
  Object.fromEntries(matchEach(list, LABEL).flatMap((match) => (match ? [[match[1], match[2]]] : [])));
export const parseTaints = (list = ''): Taint[] =>
  matchEach(list, TAINT).flatMap((match) => (match ? [{ key: match[1], value: match[2], effect: match[3] }] : []));
export const formatLabels = (labels: Strings): string => Object.entries(labels)
  .map(([key, value]) => `${ key }=${ value }`)
  .join(',');
export const formatTaints = (taints: Taint[]): string =>
  taints.map(({ key, value, effect }) => `${ key }${ value ? `=${ value }` : '' }:${ effect }`).join(',');

type Rule = [code: (typeof SETTING_CODES)[number], isValid: (text: string) => boolean];

// Under a mebibyte is a forgotten unit: `8` means eight bytes.
const BYTES: Rule = ['not-bytes', (text) => (parseQuantity(text) ?? 0) >= MEBIBYTE];
const DURATION: Rule = ['not-duration', (text) => parseDuration(text) !== null];

// Any other suffix is a size, such as `8Gi`, in the wrong field.
const isCores = (text: string): boolean => /^[\d.]+m?$/.test(text) && (parseQuantity(text) ?? 0) > 0;

const RULES: Record<Setting, Rule> = {
  cpu:           ['not-cpu', isCores],
  memory:        BYTES,
  disk:          BYTES,
  labels:        ['not-labels', (text) => matchEach(text, LABEL).every(Boolean)],
  taints:        ['not-taints', (text) => matchEach(text, TAINT).every(Boolean)],
  gpuCount:      ['not-gpus', (text) => /^\d{1,4}$/.test(text)],
  gpuType:       ['not-resource', (text) => /^[a-z0-9.-]+\/[\w.-]+$/.test(text)],
  threshold:     ['not-ratio', (text) => /^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= 1],
  unneededTime:  DURATION,
  unreadyTime:   DURATION,
  provisionTime: ['not-duration', (text) => (parseDuration(text) ?? 0) > 0],
};

/** The autoscaler ignores a bad value with only a log line, so it has to be caught here. Blank means unset. */
export function settingFault(setting: Setting, text: string): (typeof SETTING_CODES)[number] | null {
  const [code, isValid] = RULES[setting];

  return text && !isValid(text) ? code : null;
}
