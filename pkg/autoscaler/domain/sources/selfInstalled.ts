// The user runs the autoscaler, on Rancher's pools. Bounds are that provider's annotations.
import { isFresh } from '../autoscaler/status/freshness';
import { present } from '../collections';
import type { RancherPool } from '../kube/clusterObjects';
import type { Facts } from '../model/facts';
import type { Pool } from '../model/pool';
import { type Provider, PROVIDER_NAMES, PROVIDERS, providersWithBounds } from '../model/providers';
import { deploymentSwitch } from './pauseSwitches';
import { type BoundsHome, hasBoundFields, rancherPoolsOf, toPool } from './rancherPools';
import type { Source } from './source';

const annotatedFor = (pool: RancherPool): Provider[] => providersWithBounds(pool.machineDeploymentAnnotations);

/** The provider of the autoscaler that is there, from its flags or from how it names its groups. */
export function runningProvider({ installations, status, cluster }: Facts): Provider | undefined {
  const flagged = PROVIDER_NAMES.find((name) => installations?.some(({ flags }) => flags['cloud-provider'] === name));
  const groups = status.value?.report?.groups.map(({ name }) => name) ?? [];

  if (flagged) {
    return PROVIDERS[flagged];
  }
  if (groups.some((name) => name.startsWith('MachineDeployment/'))) {
    return PROVIDERS.clusterapi;
  }

  return rancherPoolsOf(cluster).some(({ name }) => groups.includes(name)) ? PROVIDERS.rancher : undefined;
}

/** Of every autoscaler that is there, also those that know nothing of Rancher's pools. Empty where nothing tells. */
export function runningProviderNames(facts: Facts): string[] {
  const flagged = facts.installations?.flatMap(({ flags }) => flags['cloud-provider'] ?? []) ?? [];

  return flagged.length ? flagged : [runningProvider(facts)?.name].filter(present);
}

function evidentProvider(facts: Facts): Provider | undefined {
  const annotated = new Set(rancherPoolsOf(facts.cluster).flatMap(annotatedFor));

  return runningProvider(facts) ?? (annotated.size === 1 ? [...annotated][0] : undefined);
}

/** A pool keeps its bounds where it has them; one without any gets them where the autoscaler will look. */
function homeOf(pool: RancherPool, provider: Provider | undefined): BoundsHome | undefined {
  const annotated = annotatedFor(pool);

  // Rancher copies the fields over the clusterapi annotations, with or without its own autoscaler.
  if (hasBoundFields(pool) && !(provider === PROVIDERS.rancher && annotated.includes(provider))) {
    return 'fields';
  }

  return annotated.find((candidate) => candidate === provider) ?? annotated[0] ?? provider;
}

/** Its flags name a provider that knows nothing of Rancher's pools. */
function isForeign({ installations }: Facts): boolean {
  const named = installations?.map(({ flags }) => flags['cloud-provider']) ?? [];

  return named.length > 0 && named.every((name) => name && !(name in PROVIDERS));
}

export const selfInstalled: Source = {
  kind: 'self-installed',

  applies({ cluster, management, status, installations }) {
    const pools = rancherPoolsOf(cluster);
    // An autoscaler that was killed leaves its ConfigMap behind.
    const isThere = !!installations?.length || (installations ? isFresh(status) : !!status.value);
    const isRanchers = management === 'available' && (pools.some(hasBoundFields) || !!installations?.some(({ byRancher }) => byRancher));
    const hasAnnotations = pools.some((pool) => annotatedFor(pool).length > 0);

    return pools.length > 0 && !isRanchers && (isThere || hasAnnotations);
  },

  pools(facts) {
    const provider = evidentProvider(facts) ?? (facts.chosenProvider && PROVIDERS[facts.chosenProvider]);
    const running = runningProviderNames(facts);
    const homeless: Pool['readOnly'] = { code: isForeign(facts) ? 'elsewhere' : 'no-autoscaler' };

    return rancherPoolsOf(facts.cluster).map((pool, index) => {
      const home = homeOf(pool, provider);
      const found = toPool(facts, index, home ?? PROVIDERS.clusterapi, home ? null : homeless);

      return { ...found, boundsUnread: running.length > 0 && !running.includes(found.provider.name) };
    });
  },

  pauseSwitch: deploymentSwitch,

  asksProvider: (facts) => !!facts.cluster.object.writable && !evidentProvider(facts) && !isForeign(facts),
};
