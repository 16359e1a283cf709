import { reactive, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';

/** Text values that live in the URL's query, beside the dashboard's own. */
export function useUrlQuery<Key extends string>(keys: readonly Key[]): Record<Key, string> {
  const route = useRoute();
  const router = useRouter();
  const { path } = route;
  const inUrl = () => Object.fromEntries(keys.map((key) => [key, String(route.query[key] ?? '')]));
  // A copy, since the URL follows a moment later and a field would lose keystrokes meanwhile.
  const values = reactive(inUrl());
  let writing = 0;

  watch(inUrl, (fresh) => writing || route.path !== path || Object.assign(values, fresh));
  watch(values, async() => {
    const entries = Object.entries({ ...route.query, ...values }).filter(([, value]) => value);

    writing++;
    await router.replace({ query: Object.fromEntries(entries), hash: route.hash });
    writing--;
  });

  return values as Record<Key, string>;
}
