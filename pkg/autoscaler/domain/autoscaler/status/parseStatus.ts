import { cached } from '../../collections';
import type { ConfigMap } from '../../kube/objects';
import { type Report, StatusError } from './report';
import { parseTextForm, TEXT_HEADER } from './textForm';
import { parseYamlForm } from './yamlForm';

const MAX_BYTES = 2 * 1024 * 1024;
const YAML_KEY = /^"?(time|autoscalerStatus|clusterWide)"?:/m;

function isTooLarge(text: string): boolean {
  return text.length > MAX_BYTES || (text.length * 3 > MAX_BYTES && new TextEncoder().encode(text).length > MAX_BYTES);
}

/** Reads `data.status` of the status ConfigMap. Throws a `StatusError` rather than return half a report. */
export function parseStatus(raw: string | undefined): Report {
  if (isTooLarge(raw ?? '')) {
    throw new StatusError('too-large');
  }

  // `trim` takes a byte-order mark too.
  const text = (raw ?? '').trim().split(/\r\n?|\n/).map((line) => line.trimEnd()).join('\n');

  if (!text) {
    throw new StatusError('empty');
  }
  if (text.startsWith(TEXT_HEADER)) {
    return parseTextForm(text);
  }
  if (YAML_KEY.test(text)) {
    return parseYamlForm(text);
  }
  throw new StatusError('foreign');
}

export type Status = { configMap: ConfigMap } & ({ report: Report; error?: undefined } | { report?: undefined; error: StatusError });

const statuses = new WeakMap<ConfigMap, Status>();

/** Each ConfigMap is parsed once, however often it is looked at. */
export const readStatus = (configMap: ConfigMap): Status => cached(statuses, configMap, () => statusIn(configMap));

function statusIn(configMap: ConfigMap): Status {
  try {
    return { configMap, report: parseStatus(configMap.data?.status) };
  } catch (error) {
    if (error instanceof StatusError) {
      return { configMap, error };
    }
    throw error;
  }
}
