import { host, lookUp } from '../host';

export const principalId = (): string => String(host().store.getters['auth/principalId'] ?? '');

export function userName(): string {
  const principal = lookUp<{ loginName?: string; name?: string }>('rancher/byId', 'principal', principalId());

  return principal?.loginName || principal?.name || principalId();
}
