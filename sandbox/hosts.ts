/**
 * Each Rancher line, the published shell nearest to it, and how its server differs.
 * `patchesNamespaced`: before Steve 0.9.15, a PATCH below `/v1` loses its namespace (rancher/rancher#55391).
 */
export const HOSTS = {
  2.13: { shell: '3.0.8', rancher: 'v2.13.8', capi: 'v1beta1', primeOnly: false, patchesNamespaced: false },
  2.14: { shell: '3.0.10', rancher: 'v2.14.4', capi: 'v1beta2', primeOnly: true, patchesNamespaced: false },
  2.15: { shell: '3.0.13', rancher: 'v2.15.0', capi: 'v1beta2', primeOnly: true, patchesNamespaced: true },
} as const;

export const HOST_VERSIONS = ['2.13', '2.14', '2.15'] as const;
export type HostVersion = typeof HOST_VERSIONS[number];
export const NEWEST_HOST: HostVersion = '2.15';
