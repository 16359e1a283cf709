import { computed, type WritableComputedRef } from 'vue';
import { useRoute, useRouter } from 'vue-router';

/** Text values that live in the URL's query. They are set together, since two navigations at once would lose one. */
export function useUrlQuery<Key extends string>(keys: readonly Key[]): WritableComputedRef<Record<Key, string>> {
  const route = useRoute();
  const router = useRouter();

  return computed({
    get: () => Object.fromEntries(keys.map((key) => [key, String(route.query[key] ?? '')])) as Record<Key, string>,
    set: (values) => router.replace({ query: Object.fromEntries(Object.entries<string>(values).filter(([, value]) => value)) }),
  });
}
