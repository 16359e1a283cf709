// The ConfigMap of the `priority` expander.
import { isRecord } from '../collections';
import type { ConfigMap } from '../kube/objects';
import { messageOf } from '../message';
import { loadYaml } from './status/safeYaml';

export const PRIORITY_CONFIG_MAP = 'cluster-autoscaler-priority-expander';

export interface Priority {
  priority: number;
  /** A valid regular expression. */
  pattern: string;
}

/** The autoscaler ignores a ConfigMap that is `invalid`. Of an `unsupported` pattern, we cannot tell what Go makes. */
export type Priorities = { rules: Priority[] } | { fault: 'invalid' | 'unsupported'; text: string };

/** Go knows flags and character classes that JavaScript lacks or reads otherwise. */
const ONLY_IN_GO = /\(\?[a-zA-Z]|\[\[:|\\[AzpPQ]/;

/** Go has no lookaround and no backreferences. */
const NOT_IN_GO = /\(\?<?[=!]|(?<!\\)\\[1-9]/;

function rulesIn(text: string): Priorities {
  const config = loadYaml(text);
  const entries = isRecord(config) ? Object.entries(config) : [];
  const odd = entries.find(([key, patterns]) => !/^-?\d+$/.test(key) || !(patterns === null || Array.isArray(patterns)));
  const sources = entries.flatMap(([key, patterns]) => [patterns ?? []].flat().map((source) => ({ key, source: String(source) })));
  const unsupported = sources.find(({ source }) => ONLY_IN_GO.test(source));
  const refused = sources.find(({ source }) => NOT_IN_GO.test(source));
  // To Go, a number in quotes is text.
  const quoted = /^\s*(["']-?\d+["'])\s*:/m.exec(text)?.[1];

  if (!entries.length || odd || quoted || refused) {
    return { fault: 'invalid', text: quoted ?? odd?.[0] ?? refused?.source ?? text };
  }
  if (unsupported) {
    return { fault: 'unsupported', text: unsupported.source };
  }

  return { rules: sources.map(({ key, source }) => ({ priority: Number(key), pattern: new RegExp(source).source })) };
}

export function parsePriorities({ data }: ConfigMap): Priorities {
  try {
    return rulesIn(data?.priorities ?? '');
  } catch (error) {
    return { fault: 'invalid', text: messageOf(error) };
  }
}
