import { reactive, watch } from 'vue';
import { type Router, useRoute, useRouter } from 'vue-router';
import type { Strings } from '../../domain/kube/objects';

/**
 * Changes the URL without a navigation. On each of those, the cluster page works out the actions of every machine again,
 * which takes seconds with 1,000 machines. The route's query is changed in place, so that the page's own navigations keep it.
 */
function replaceQuery(router: Router, values: Strings): void {
  const { query, hash } = router.currentRoute.value;

  for (const [key, value] of Object.entries(values)) {
    if (value) {
      query[key] = value;
    } else {
      delete query[key];
    }
  }
  const { href, fullPath } = router.resolve({ query, hash });

  history.replaceState({ ...history.state, current: fullPath }, '', href);
}

/** Text values that live in the URL's query, beside the dashboard's own. */
export function useUrlQuery<Key extends string>(keys: readonly Key[]): Record<Key, string> {
  const route = useRoute();
  const router = useRouter();
  const { path } = route;
  const inUrl = () => Object.fromEntries(keys.map((key) => [key, String(route.query[key] ?? '')]));
  const values = reactive(inUrl());

  watch(inUrl, (fresh) => route.path === path && Object.assign(values, fresh));
  watch(values, () => route.path === path && replaceQuery(router, values));

  return values as Record<Key, string>;
}
