import { computed, type ComputedRef, type Ref, shallowRef, watch } from 'vue';
import type { FleetRow } from '../../domain/fleet/fleet';

/**
 * The rows of `sorted`, except that while `held` no row moves or leaves, and new ones join at the end. Each still shows its latest data.
 * A change of `intent`, such as the filter, is the user's own doing and applies at once.
 */
export function useSteadyOrder(
  all: () => FleetRow[],
  sorted: () => FleetRow[],
  held: Readonly<Ref<boolean>>,
  intent: () => string,
): ComputedRef<FleetRow[]> {
  const order = shallowRef<string[]>([]);

  watch(
    [sorted, held, intent],
    ([rows, isHeld, now], [, , before]) => {
      const kept = isHeld && now === before ? order.value : [];

      order.value = [...new Set([...kept, ...rows.map(({ id }) => id)])];
    },
    { immediate: true },
  );

  return computed(() => {
    const byId = new Map(all().map((row) => [row.id, row]));

    return order.value.flatMap((id) => byId.get(id) ?? []);
  });
}
