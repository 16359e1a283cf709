import { importTypes } from '@rancher/auto-import';
import type { IPlugin } from '@shell/core/types';
// The whole dashboard waits for an extension's words. As a chunk of their own, they would cost it a second round trip.
import './l10n/en-us.yaml';
import { ROW_ACTIONS } from './live/writes/rowActions';
import manifest from './package.json';
import { register } from './rancher/dashboard/register';
import type { HostStore } from './rancher/host';

export default function(plugin: IPlugin, { store }: { store: HostStore }): void {
  importTypes(plugin);
  plugin.metadata = { ...manifest, icon: require('../../assets/icon.svg') };

  register(plugin, store, {
    actions:   ROW_ACTIONS,
    cell:      () => import(/* webpackChunkName: "status" */ './components/status/StatusCell.vue'),
    header:    () => import(/* webpackChunkName: "status" */ './components/status/HeaderEntry.vue'),
    tab:       () => import(/* webpackChunkName: "tab" */ './components/tab/AutoscalerTab.vue'),
    readAhead: async(id) => (await import(/* webpackChunkName: "tab" */ './live/reads/readAhead')).readAhead(id),
    formTab:   () => import(/* webpackChunkName: "form" */ './components/editor/FormTab.vue'),
    answer:    () => import(/* webpackChunkName: "explorer" */ './components/explorer/ExplorerPanel.vue'),
    card:      () => import(/* webpackChunkName: "card" */ './components/explorer/ExplorerCard.vue'),
    overview:  () => import(/* webpackChunkName: "overview" */ './pages/AutoscalingOverview.vue'),
  });
}
