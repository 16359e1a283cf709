// Pods that do nothing but keep room, and give way to any other.
import type { Pod } from './objects';

export const PLACEHOLDER_NAMES = /placeholder|over-?provision|spare-capacity|headroom|balloon/;

/** A negative priority alone is not enough, since real batch work has one too. */
export function isPlaceholder({ metadata, spec }: Pod): boolean {
  const { priority = 0, priorityClassName = '' } = spec;

  return priority < 0 && [metadata.name, priorityClassName].some((name) => PLACEHOLDER_NAMES.test(name));
}
