// The autoscaler's command line.
import type { Container } from 'kubernetes-types/core/v1';
import { parse as parseShell } from 'shell-quote';
import type { Strings } from '../kube/objects';

/** The flags that are read, with their defaults. Others are dropped, since they can hold secrets. */
const DEFAULTS = {
  'cloud-provider':                          '',
  namespace:                                 'kube-system',
  'status-config-map-name':                  'cluster-autoscaler-status',
  'write-status-configmap':                  true,
  'node-group-auto-discovery':               [] as string[],
  expander:                                  '',
  'balance-similar-node-groups':             false,
  'balancing-label':                         [] as string[],
  'balancing-ignore-label':                  [] as string[],
  'memory-difference-ratio':                 0.015,
  'max-allocatable-difference-ratio':        0.05,
  'max-free-difference-ratio':               0.05,
  'max-node-startup-time':                   '15m',
  'scan-interval':                           '10s',
  'max-nodes-total':                         0,
  'cores-total':                             '',
  'memory-total':                            '',
  'max-node-provision-time':                 '15m',
  'ok-total-unready-count':                  3,
  'max-total-unready-percentage':            45,
  'expendable-pods-priority-cutoff':         -10,
  'enforce-node-group-min-size':             false,
  'force-ds':                                false,
  'startup-taint':                           [] as string[],
  'ignore-taint':                            [] as string[],
  'status-taint':                            [] as string[],
  'scale-down-enabled':                      true,
  'scale-down-unready-enabled':              true,
  'scale-down-delay-after-add':              '10m',
  'scale-down-delay-after-failure':          '3m',
  'scale-down-delay-type-local':             false,
  'scale-down-utilization-threshold':        '0.5',
  'scale-down-gpu-utilization-threshold':    '0.5',
  'scale-down-unneeded-time':                '10m',
  'scale-down-unready-time':                 '20m',
  'ignore-daemonsets-utilization':           false,
  'ignore-mirror-pods-utilization':          false,
  'min-replica-count':                       0,
  'skip-nodes-with-system-pods':             true,
  'skip-nodes-with-local-storage':           true,
  'skip-nodes-with-custom-controller-pods':  true,
  'blocking-system-pod-distruption-timeout': '1h',
};

export type FlagValues = typeof DEFAULTS;
type Flag = keyof FlagValues;

const isKnown = (name: string): name is Flag => Object.hasOwn(DEFAULTS, name);

function valueOf(flag: Flag, text: string | undefined): FlagValues[Flag] {
  const fallback = DEFAULTS[flag];

  if (text === undefined) {
    return fallback;
  }
  if (typeof fallback === 'boolean') {
    return /^(true|t|1)$/i.test(text);
  }
  if (typeof fallback === 'number') {
    return Number(text);
  }

  return Array.isArray(fallback) ? text.split(',') : text;
}

export function flagValues(given: Strings): FlagValues {
  const flags = Object.keys(DEFAULTS).filter(isKnown);

  return Object.fromEntries(flags.map((flag) => [flag, valueOf(flag, given[flag])])) as FlagValues;
}

/** Stands for a variable whose value is not in the Deployment. */
const UNRESOLVED = '\0';
const SHELL = /(^|\/)(ba|da|a)?sh$/;

/** Kubernetes replaces `$(NAME)` before the container starts, and `$$` escapes that. */
function expandReferences(word: string, env: Strings): string {
  return word.replace(/\$\$|\$\((\w+)\)/g, (_match, name?: string) => (name ? env[name] ?? UNRESOLVED : '$'));
}

function commandsIn(script: string, env: Strings): string[][] {
  const lines = script.replaceAll('\\\n', ' ').split('\n');
  const tokens = lines.flatMap((line) => [...parseShell(line, (name) => env[name] ?? UNRESOLVED), { op: ';' }]);
  const commands: string[][] = [[]];

  // What is not a word is an operator or a comment, and ends the command.
  for (const token of tokens) {
    const word = typeof token === 'string' ? token : 'pattern' in token && token.pattern;

    if (word === false) {
      commands.push([]);
    } else {
      commands[commands.length - 1].push(word);
    }
  }

  return commands;
}

/** The words that the autoscaler is started with, also from within a shell script. */
export function commandLineOf({ command = [], args = [], env: variables = [] }: Container): string[] {
  const env = Object.fromEntries(variables.map(({ name, value, valueFrom }) => [name, valueFrom ? UNRESOLVED : value ?? '']));
  const words = [...command, ...args].map((word) => expandReferences(word, env));
  const scriptAt = words.findIndex((word) => /^-\w*c\w*$/.test(word)) + 1;

  if (!SHELL.test(words[0] ?? '') || !scriptAt) {
    return words;
  }
  const commands = commandsIn(words[scriptAt] ?? '', env);

  return commands.findLast((one) => one.some((word) => /(^|\/)cluster-autoscaler$/.test(word))) ?? commands.flat();
}

/** As Go's pflag does: a switch takes a value only after `=`, and any other flag takes the next word, whatever it is. */
export function parseFlags(words: string[]): Strings {
  const flags: Strings = {};
  const remaining = words.values();

  for (const word of remaining) {
    const [, name = '', attached] = /^--([\w-]+)(?:=(.*))?$/s.exec(word) ?? [];

    if (isKnown(name)) {
      const value: string = attached ?? (typeof DEFAULTS[name] === 'boolean' ? 'true' : remaining.next().value ?? '');
      const accumulates = Array.isArray(DEFAULTS[name]) && name in flags;

      flags[name] = accumulates ? `${ flags[name] },${ value }` : value;
    }
  }

  return Object.fromEntries(Object.entries(flags).filter(([, value]) => !value.includes(UNRESOLVED)));
}
