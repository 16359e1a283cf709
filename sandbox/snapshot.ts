import fs from 'node:fs';
import path from 'node:path';
import { LISTS, type Snapshot, type Unread } from './types';

/** A snapshot as a file has it: what was not read is absent, and `reads` may say why. */
export type Recorded = Partial<Snapshot> & { onlyWaitingPods?: boolean; reads?: Record<string, { problem?: Unread }> };

const NOT_IN_SNAPSHOT: Unread = { kind: 'absent', detail: 'the snapshot does not have this list' };

const withEmptyLists = (recorded: Recorded): Snapshot =>
  ({
    recordedAt: new Date().toISOString(),
    configMap:  null,
    ...Object.fromEntries(LISTS.map((name) => [name, []])),
    ...recorded,
  }) as Snapshot;

export const emptySnapshot = (): Snapshot => withEmptyLists({});

/** What was not read then cannot be read in the replay either, and for the same reason. */
export function toReplay(recorded: Recorded): Snapshot {
  const whyUnread = (name: string) => recorded.reads?.[name]?.problem ?? NOT_IN_SNAPSHOT;
  const absent = [...LISTS, 'configMap' as const].filter((name) => recorded[name] === undefined);
  const unread = {
    ...Object.fromEntries(absent.map((name) => [name, whyUnread(name)])),
    ...recorded.onlyWaitingPods && { runningPods: whyUnread('pods') },
    // A plain recording has no `origin`, and gets the autoscaler that Rancher would run.
    ...recorded.origin && !recorded.autoscalers && { deployments: whyUnread('autoscalers') },
  };

  return { ...withEmptyLists(recorded), unread };
}

const recordings = new Map<string, string>();

/** A fresh copy of a recording, as if it had been made on a cluster of this name. */
export function recording(name: string, cluster: string): Snapshot {
  const text = recordings.get(name) ?? fs.readFileSync(path.join(__dirname, 'recordings', `${ name }.json`), 'utf8');

  recordings.set(name, text);

  return withEmptyLists(JSON.parse(text.replaceAll('shop', cluster)));
}
