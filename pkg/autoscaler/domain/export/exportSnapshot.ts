import { pick } from '../kube/shape';
import { SHAPES } from '../model/shapes';
import { knownAbsences, type Snapshot } from '../model/snapshot';

export const SNAPSHOT_FORMAT = 2;

/** Matching a node to its group takes a scale set's or an instance's name. The rest can name the cloud account. */
function withoutAccount(providerId: string): string {
  const [, scheme = '', path] = /^(\w+:\/\/)?(.*)$/s.exec(providerId) ?? [];
  const kept = scheme === 'gce://'
    ? path.replace(/^[^/]+/, '-')
    : /\/virtualMachineScaleSets\/.*/i.exec(path)?.[0] ?? path.split('/').at(-1);

  return scheme + kept;
}

/** Where else one stands in the JSON: in the names of Google's groups, in the clouds' errors, and in a label of Azure's. */
const ACCOUNT = /(\/(?:projects|subscriptions)\/|arn:aws[\w-]*:[\w-]+:[\w-]*:|\/network-subscription":")[\w.-]+/g;

/** "Download snapshot". The format is in docs/formats.md. */
export function exportSnapshot(snapshot: Snapshot): Snapshot {
  const allowed: Snapshot = JSON.parse(JSON.stringify(pick(snapshot, SHAPES)).replace(ACCOUNT, '$1-'));

  for (const { spec } of [...allowed.nodes ?? [], ...allowed.machines ?? []]) {
    if (spec?.providerID) {
      spec.providerID = withoutAccount(spec.providerID);
    }
  }

  // Null is an answer here: there is no ConfigMap.
  return { ...allowed, formatVersion: SNAPSHOT_FORMAT, ...knownAbsences(snapshot) };
}
