// Where the extension hooks into the dashboard.
import type { IPlugin } from '@shell/core/types';
import { type App, type Component, computed, type ComputedRef, defineAsyncComponent, h } from 'vue';
import type { Router } from 'vue-router';
import { cached, present } from '../../domain/collections';
import type { Cluster } from '../../domain/model/cluster';
import { STEVE_TYPES } from '../api/steve';
import { attachHost, type HostStore } from '../host';
import { retireBuiltInUi } from './builtIn';
import { clusterOfRow, type Row } from './clusters';
import { dialogId, type DialogName } from './dialogs';
import { l10nKey } from './i18n';
import { TAB_NAME } from './links';
import { keepScaleButtonsInBounds } from './scaleButtons';

type Lazy = () => Promise<Component>;

export interface RowAction {
  label: string;
  icon: string;
  bulk: boolean;
  isOffered(cluster: Cluster): boolean;
  run(clusters: Cluster[]): void;
}

interface Parts extends Record<'cell' | 'header' | 'tab' | 'formTab' | 'overview' | 'answer' | 'card', Lazy> {
  actions: RowAction[];
  dialogs: Record<DialogName, Lazy>;
  /** What the tab shows once it is selected. */
  tabContent(): Promise<unknown>;
}

const CELL = 'AutoscalerUiCell';
const OVERVIEW = 'c-cluster-manager-autoscaling';

// Locations match the route, not the row. They are named by value, since the shell's enums would bring its code with them.
const clusterPages = (...mode: string[]) => ({ product: ['manager'], resource: [STEVE_TYPES.Cluster], mode });

/**
 * A cell from `formatters/` is rebuilt whenever any row changes, which closes its popover and drops focus. A global
 * component is not. The app does not exist yet when extensions load, so this runs when the first row asks for its value.
 */
function registerCell(cell: Lazy): void {
  const app = (document.getElementById('app') as { __vue_app__?: App } | null)?.__vue_app__;

  if (app && !app.component(CELL)) {
    const content = defineAsyncComponent(cell);
    const render = ({ row }: { row?: Row }) => h(content, { row });

    // The table passes more than the row, and none of it belongs in the page.
    app.component(CELL, Object.assign(render, { props: ['row'], inheritAttrs: false }));
  }
}

function addColumn(plugin: IPlugin, cell: Lazy): void {
  const getValue = (): string => {
    registerCell(cell);

    return '';
  };
  // The server pages the list, and can sort and search only by fields that it indexes.
  const column = {
    name:      'autoscaling',
    labelKey:  l10nKey('column'),
    formatter: CELL,
    getValue,
    sort:      false as const,
    search:    false as const,
    width:     160,
  };

  plugin.addTableColumn('resource-list', clusterPages('list'), column, { ...column });
}

function addAction(plugin: IPlugin, { label, icon, bulk, isOffered, run }: RowAction): void {
  // The list works out every action of every row again, and redraws, when anything that one of them read changes.
  // Behind a computed, a poll that leaves the answer as it was costs it nothing.
  const offers = new WeakMap<Row, ComputedRef<boolean>>();
  const offerFor = (row: Row) => computed(() => [clusterOfRow(row)].filter(present).some(isOffered));

  plugin.addAction('table-action', clusterPages('list', 'detail'), {
    labelKey: l10nKey(label),
    icon:     `icon ${ icon }`,
    multiple: bulk,
    // Every model on these pages is asked, machines too, and anything but `false` shows the action.
    enabled:  (row: Row) => cached(offers, row, () => offerFor(row)).value,
    invoke(this: { selectedRows?: Row[] } | undefined, _options, enabledRows: Row[]) {
      // From the bulk bar, `this` is the table. It passes only the enabled rows, but each selected one is to be accounted for.
      const rows = this?.selectedRows ?? enabledRows;

      run(rows.map(clusterOfRow).filter(present));
    },
  });
}

function addOverview(plugin: IPlugin, overview: Lazy): void {
  plugin.addRoute('default', { name: OVERVIEW, path: '/c/:cluster/manager/autoscaling', component: overview });

  const product = {
    init(_plugin: IPlugin, store: HostStore) {
      const { virtualType, basicType } = plugin.DSL(store, 'manager');

      virtualType({
        name:       'autoscaling',
        labelKey:   l10nKey('overview.title'),
        weight:     98,
        namespaced: false,
        route:      { name: OVERVIEW, params: { cluster: '_' } },
      });
      basicType(['autoscaling']);
      // Products start after all extensions have loaded, so the cluster model is final by now.
      retireBuiltInUi();
      keepScaleButtonsInBounds();
    },
  };

  // The shell's type says function, but every host takes a module and calls its `init`.
  plugin.addProduct(product as unknown as () => void);
}

const EXPLAINED_TYPES = [
  'pod', 'node', 'apps.deployment', 'apps.replicaset', 'apps.statefulset', 'apps.daemonset', 'batch.job', 'replicationcontroller',
];

function addToExplorer(plugin: IPlugin, { answer, card }: Parts): void {
  // The dashboard draws a card's frame and title whatever is in it. Ours is hidden until it has something to say.
  const hiddenCard = { labelKey: l10nKey('tab.title'), style: { display: 'none' }, component: card };

  plugin.addPanel('detail-top', { product: ['explorer'], resource: EXPLAINED_TYPES, mode: ['detail'] }, { component: answer });
  plugin.addCard('cluster-dashboard-card', {}, hiddenCard);
}

/** A cluster's page spends a while on its own data, in which a link to the tab can load our code. A failure shows in the tab. */
function preloadOnTheWay(router: Router, { tab, tabContent }: Parts): void {
  router.beforeEach(({ params, hash }) => {
    if (params.resource === STEVE_TYPES.Cluster && hash === `#${ TAB_NAME }`) {
      Promise.allSettled([tab(), tabContent()]);
    }
  });
}

export function register(plugin: IPlugin, store: HostStore, parts: Parts): void {
  attachHost({ store, isPrime: () => plugin.environment.isPrime });

  if (store.app?.router) {
    preloadOnTheWay(store.app.router, parts);
  }
  addColumn(plugin, parts.cell);
  addOverview(plugin, parts.overview);
  addToExplorer(plugin, parts);
  parts.actions.forEach((action) => addAction(plugin, action));
  // In place of the shell's own registration of `dialog/`, which leaves an empty overlay where a file is missing.
  Object.entries(parts.dialogs).forEach(([name, dialog]) => plugin.register('dialog', dialogId(name), dialog));
  plugin.addPanel('detail-top', clusterPages('detail'), { component: parts.header });
  // The built-in tab's name, so that links to it keep working.
  plugin.addTab('resource-detail-page', clusterPages('detail'), {
    name:       TAB_NAME,
    labelKey:   l10nKey('tab.title'),
    weight:     2.5,
    showHeader: false,
    component:  parts.tab,
  });
  plugin.addTab('cluster-create-rke2', clusterPages('create', 'edit'), {
    name:       'pool-scaling',
    labelKey:   l10nKey('form.title'),
    weight:     -1,
    showHeader: true,
    component:  parts.formTab,
  });
}
