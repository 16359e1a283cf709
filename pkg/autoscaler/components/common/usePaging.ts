import { computed, type ComputedRef, type Ref, ref } from 'vue';

export interface Paging {
  page: number;
  pages: number;
  total: number;
  first: number;
  last: number;
}

export function usePaging<T>(
  items: () => T[],
  size: number,
  wanted: Ref<number> = ref(1),
): { paging: ComputedRef<Paging>; shown: ComputedRef<T[]>; wanted: Ref<number> } {
  const paging = computed(() => {
    const total = items().length;
    const pages = Math.max(Math.ceil(total / size), 1);
    // The list can shrink under a later page.
    const page = Math.min(Math.max(wanted.value, 1), pages);

    return { page, pages, total, first: (page - 1) * size + 1, last: Math.min(page * size, total) };
  });

  return { paging, wanted, shown: computed(() => items().slice(paging.value.first - 1, paging.value.last)) };
}
