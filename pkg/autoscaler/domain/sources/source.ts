// The interface behind which each kind of autoscaler hides where its bounds live and how it is paused.
import type { Message } from '../message';
import type { Facts } from '../model/facts';
import type { PauseSwitch } from '../model/pauseSwitch';
import type { Pool } from '../model/pool';

export const SOURCE_KINDS = ['rancher-managed', 'self-installed', 'cluster-api', 'reported'] as const;

export interface Source {
  kind: (typeof SOURCE_KINDS)[number];
  applies(facts: Facts): boolean;
  /** The pools as configured. Groups that only the report names are added later. */
  pools(facts: Facts): Pool[];
  pauseSwitch(facts: Facts): PauseSwitch;
  /** Why nothing reports, where this kind has its own way to tell. */
  silence?(facts: Facts): Message | null;
  /** The user has to say which provider reads the bounds before a pool can get any. */
  asksProvider?(facts: Facts): boolean;
  /** The autoscaler's version, for when its Deployment is out of sight. */
  assumedVersion?(facts: Facts): string;
}
