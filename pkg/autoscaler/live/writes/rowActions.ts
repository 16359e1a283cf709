// The list's menu asks at once, but the code that knows the answer is loaded with the column.
import { shallowRef } from 'vue';
import type { RowAction } from '../../rancher/dashboard/register';
import { loadWords } from '../../rancher/dashboard/words';

const menu = shallowRef<typeof import('./rowMenu')>();

let loading: Promise<void> | undefined;

/** Where that fails, the column says so. */
async function load(): Promise<void> {
  [menu.value] = await Promise.all([import(/* webpackChunkName: "status" */ './rowMenu'), loadWords()]).catch(() => []);
}

function lazily(name: 'edit' | 'pause' | 'resume'): Pick<RowAction, 'isOffered' | 'run'> {
  return {
    run: (clusters) => menu.value?.ROW_MENU[name].run(clusters),
    isOffered(cluster) {
      loading ??= load();

      return !!menu.value?.ROW_MENU[name].isOffered(cluster);
    },
  };
}

/** The dashboard's labels are fixed, so Pause and Resume are two actions, of which a row shows one. */
export const ROW_ACTIONS: RowAction[] = [
  { label: 'menu.edit', icon: 'icon-edit', bulk: false, ...lazily('edit') },
  { label: 'menu.pause', icon: 'icon-pause', bulk: true, ...lazily('pause') },
  { label: 'menu.resume', icon: 'icon-play', bulk: true, ...lazily('resume') },
];
