import { importTypes } from '@rancher/auto-import';
import type { IPlugin } from '@shell/core/types';
import { h } from 'vue';
import BrokenDialog from './components/common/BrokenDialog.vue';
import BrokenPart from './components/common/BrokenPart.vue';
import { guarded } from './components/common/guarded';
import BrokenFormTab from './components/editor/BrokenFormTab.vue';
// The whole dashboard waits for these words. As a chunk of their own, they would cost it a second round trip.
import './l10n/en-us.yaml';
import { ROW_ACTIONS } from './live/writes/rowActions';
import manifest from './package.json';
import { register } from './rancher/dashboard/register';
import type { HostStore } from './rancher/host';

const BrokenCell = Object.assign(({ error }: { error?: string }) => h(BrokenPart, { error, brief: true }), { inheritAttrs: false });

export default function(plugin: IPlugin, { store }: { store: HostStore }): void {
  importTypes(plugin);
  plugin.metadata = { ...manifest, icon: require('../../assets/icon.svg') };

  register(plugin, store, {
    actions:    ROW_ACTIONS,
    tabContent: () => import(/* webpackChunkName: "tab" */ './components/tab/TabContent.vue'),
    cell:       guarded(() => import(/* webpackChunkName: "status" */ './components/status/StatusCell.vue'), BrokenCell),
    header:     guarded(() => import(/* webpackChunkName: "status" */ './components/status/HeaderEntry.vue')),
    tab:        guarded(() => import(/* webpackChunkName: "status" */ './components/tab/AutoscalerTab.vue')),
    formTab:    guarded(() => import(/* webpackChunkName: "editor" */ './components/editor/FormTab.vue'), BrokenFormTab),
    answer:     guarded(() => import(/* webpackChunkName: "explorer" */ './components/explorer/ExplorerPanel.vue')),
    card:       guarded(() => import(/* webpackChunkName: "tab" */ './components/explorer/ExplorerCard.vue')),
    overview:   guarded(() => import(/* webpackChunkName: "overview" */ './pages/AutoscalingOverview.vue')),
    dialogs:    {
      Confirm: guarded(() => import(/* webpackChunkName: "editor" */ './dialog/AutoscalerUiConfirm.vue'), BrokenDialog),
      Naming:  guarded(() => import(/* webpackChunkName: "editor" */ './dialog/AutoscalerUiNaming.vue'), BrokenDialog),
      Pause:   guarded(() => import(/* webpackChunkName: "editor" */ './dialog/AutoscalerUiPause.vue'), BrokenDialog),
      Scaling: guarded(() => import(/* webpackChunkName: "editor" */ './dialog/AutoscalerUiScaling.vue'), BrokenDialog),
    },
  });
}
