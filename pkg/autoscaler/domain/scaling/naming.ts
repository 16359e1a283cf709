// Cluster API's rules for a machine naming template.
import type { Message } from '../message';
import { valueAt } from '../model/patch';
import type { Naming, Pool } from '../model/pool';
import type { Plan } from './plan';

export const NAMING_CODES = ['too-long', 'no-random', 'unknown-variable', 'unclosed', 'not-dns'] as const;

const RANDOM = '{{ .random }}';
const RANDOM_EXAMPLE = 'xxxxx';
const ACTION = /\{\{(.*?)\}\}/g;
const MAX_TEMPLATE = 256;
const MAX_NAME = 63;
const DNS_SUBDOMAIN = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;

export interface NameExample {
  /** With `xxxxx` for each random part. */
  name: string;
  shortened: boolean;
}

const allVariables = ({ variables }: Naming): Map<string, string> => new Map([...Object.entries(variables), ['.random', RANDOM_EXAMPLE]]);

export const variableNames = (naming: Naming): string => [...allVariables(naming).keys()].map((name) => `{{ ${ name } }}`).join(', ');

export function exampleName(naming: Naming, template = naming.template): NameExample {
  const variables = allVariables(naming);
  const name = template.replace(ACTION, (action, variable: string) => variables.get(variable.trim()) ?? action);
  const shortened = name.length > MAX_NAME;

  return { shortened, name: shortened ? name.slice(0, MAX_NAME - RANDOM_EXAMPLE.length) + RANDOM_EXAMPLE : name };
}

export function validateTemplate(naming: Naming, template: string): Message<(typeof NAMING_CODES)[number]> | null {
  const unknown = [...template.matchAll(ACTION)].find(([, variable]) => !allVariables(naming).has(variable.trim()));

  if (template.length > MAX_TEMPLATE) {
    return { code: 'too-long', values: { limit: MAX_TEMPLATE } };
  }
  if (unknown) {
    return { code: 'unknown-variable', values: { variable: unknown[0], known: variableNames(naming) } };
  }
  if (template.replace(ACTION, '').includes('{{')) {
    return { code: 'unclosed' };
  }
  // Cluster API looks for exactly this text, spaces included.
  if (!template.includes(RANDOM)) {
    return { code: 'no-random', values: { random: RANDOM } };
  }

  return DNS_SUBDOMAIN.test(exampleName(naming, template).name) ? null : { code: 'not-dns' };
}

/** Null unless the template is valid, new, and this user's to set. */
export function planNaming({ naming, address }: Pool, template: string): Plan | null {
  const path = naming?.path;

  if (!path || !address || template === naming.template || validateTemplate(naming, template)) {
    return null;
  }
  const reliesOn = [...address.identity, path];

  return {
    target: address.target,
    replan(object) {
      if (valueAt(object, path) === template) {
        return null;
      }

      return reliesOn.every((relied) => valueAt(object, relied) === valueAt(address.document, relied))
        ? { reliesOn, changes: [{ path, value: template }] }
        : 'changed';
    },
  };
}
