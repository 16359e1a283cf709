import type { Message } from '../../message';
import type { LivePool } from '../../model/livePool';
import type { PoolEdit } from '../../scaling/draft';
import { KNOWN_OPERATORS } from './operators';

/** Changes that are safe, and that we spell out. */
const CHANGES = ['loosen-budget', 'allow-volumes', 'unprotect', 'lower-minimum', 'release-hold'] as const;

/** No change is safe as things are. Each says what the owner has to decide. */
const DECISIONS = [
  'bare-pod', 'job', 'single-replica', 'primary', 'no-majority', 'unhealthy', 'too-few', 'uncounted', 'host-path', 'needs-budget',
  'marked', 'unread',
] as const;

export const REMEDIES = [...CHANGES, ...DECISIONS, ...KNOWN_OPERATORS, 'operator-data', 'other-operator'] as const;

/** What removes a cause. It has at most one of `command`, `source` and `edit`. */
export interface Remedy extends Message<(typeof REMEDIES)[number]> {
  command?: string;
  /** For an object that a tool deploys, where a command would be undone, or would make the next deploy fail. */
  source?: { manager: string; change: object };
  edit?: { pool: LivePool; change: PoolEdit };
}
