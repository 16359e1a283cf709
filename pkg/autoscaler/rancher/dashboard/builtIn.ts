// Retires the dashboard's own autoscaler UI. There is no API for that. On a host that has changed, its UI shows beside ours.
import { STEVE_TYPES } from '../api/steve';
import { modelOf } from '../host';

/**
 * In 2.13 to 2.15 the built-in tab, header entry and pause action hang on these getters of the cluster models, and
 * nothing else does. A model extension could not unmount the tab before 2.15, where it would go on polling unseen.
 */
const SWITCHES = ['isAutoscalerEnabled', 'hasAccessToAutoscalerConfigMap'];

const MAX_COLUMNS = 16;
const STYLE_ID = 'autoscaler-ui-built-in';

function switchOffModel(type: string): void {
  const prototype = modelOf(type);

  SWITCHES.filter((name) => prototype && name in prototype).forEach((name) =>
    Object.defineProperty(prototype, name, { get: () => false, configurable: true }),
  );
}

/** The list inserts the column itself. Its cells have a class and its heading has none, so that goes by position. */
function hideColumn(): void {
  const headings = Array.from({ length: MAX_COLUMNS }, (_, index) => `:nth-child(${ index + 1 })`).map(
    (position) => `.sortable-table:has(> tbody > tr > .col-autoscaler${ position }) > thead th${ position }`,
  );
  const textContent = `td.col-autoscaler, ${ headings.join() } { display: none; }`;

  document.getElementById(STYLE_ID)?.remove();
  document.head.append(Object.assign(document.createElement('style'), { id: STYLE_ID, textContent }));
}

export function retireBuiltInUi(): void {
  [STEVE_TYPES.Cluster, STEVE_TYPES.ManagementCluster].forEach(switchOffModel);
  hideColumn();
}
