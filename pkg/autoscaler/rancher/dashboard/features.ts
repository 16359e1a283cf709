import { MINUTE } from '../../domain/kube/duration';
import { plainVersion } from '../../domain/kube/version';
import type { Management } from '../../domain/model/cluster';
import type { Renewal } from '../../domain/sources/install/renewal';
import { host, lookUp } from '../host';

interface Feature {
  spec?: { value?: boolean | null };
  status?: { lockedValue?: boolean | null; default?: boolean; prime?: boolean };
}

const feature = (id: string) => lookUp<Feature>('management/byId', 'management.cattle.io.feature', id);
const isOn = ({ spec, status }: Feature): boolean => !!(status?.lockedValue ?? spec?.value ?? status?.default);

function setting(id: string): string | undefined {
  const found = lookUp<{ value?: string; default?: string }>('management/byId', 'management.cattle.io.setting', id);

  return found?.value || found?.default;
}

/** Undefined for a build that has no version number. */
export const rancherVersion = (): string | undefined => plainVersion(setting('server-version')) ?? undefined;

export function renewalSettings(): Renewal {
  const shellImage = [setting('system-default-registry'), setting('shell-image') ?? 'rancher/shell:v0.6.1'].filter(Boolean).join('/');
  // 0 means that tokens do not expire.
  const tokenLifetime = Number(setting('auth-token-max-ttl-minutes')) * MINUTE || Infinity;

  return { serverUrl: setting('server-url') ?? location.origin, shellImage, tokenLifetime };
}

/** From 2.14 the feature reads as on outside Prime, although it is not, so `features/get` cannot be used. */
export function management(): Management {
  const autoscaling = feature('cluster-autoscaling');

  if (autoscaling?.status?.prime && !host().isPrime()) {
    return 'prime-only';
  }
  if (!autoscaling || !isOn(autoscaling)) {
    return 'feature-off';
  }

  return setting('cluster-autoscaler-chart-repository') ? 'available' : 'no-chart-repository';
}

/** After 2.15 the flag is gone and the cache is always on. */
export function hasSqlCache(): boolean {
  const cache = feature('ui-sql-cache');

  return !cache || isOn(cache);
}
