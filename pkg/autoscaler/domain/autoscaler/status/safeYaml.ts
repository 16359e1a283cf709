import { FAILSAFE_SCHEMA, load, YAMLException } from 'js-yaml';
import { StatusError } from './report';

// A real status is six levels deep and has no aliases.
const MAX_DEPTH = 32;
const MAX_ALIASES = 16;

function countAliases(text: string): number {
  const namesAfter = (sign: RegExp) => [...text.matchAll(sign)].map(([, name]) => name);
  const anchors = new Set(namesAfter(/&([^\s,[\]{}]+)/g));

  // Only those with an anchor: error messages from Go are full of `*pointer` types.
  return namesAfter(/\*([^\s,[\]{}]+)/g).filter((name) => anchors.has(name)).length;
}

/** Every scalar stays a string, so that a group named `1e3` keeps its name. */
export function loadYaml(text: string): unknown {
  let depth = 0;
  const listener = (event: string) => {
    depth += event === 'open' ? 1 : -1;
    if (depth > MAX_DEPTH) {
      throw new StatusError('too-complex');
    }
  };

  if (countAliases(text) > MAX_ALIASES) {
    throw new StatusError('too-complex');
  }

  try {
    return load(text, { schema: FAILSAFE_SCHEMA, listener });
  } catch (error) {
    throw error instanceof YAMLException ? new StatusError('malformed', error.message.split('\n')[0]) : error;
  }
}
