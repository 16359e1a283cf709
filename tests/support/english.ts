import fs from 'node:fs';
import IntlMessageFormat from 'intl-messageformat';
import { load } from 'js-yaml';
import { attachHost } from '../../pkg/autoscaler/rancher/host';

const flatten = (node, path) =>
  typeof node === 'string'
    ? [[path, node]]
    : Object.entries(node).flatMap(([key, child]) => flatten(child, path ? `${ path }.${ key }` : key));

/** Every string, by its key below our root. */
export const STRINGS = new Map(
  flatten(load(fs.readFileSync(require.resolve('../../pkg/autoscaler/l10n/en-us.yaml'), 'utf8')).autoscalerUi, ''),
);

/** Throws if the text needs a value that is not given. */
export const inEnglish = (key, values) => new IntlMessageFormat(STRINGS.get(key), 'en-us').format(values);

export function attachEnglish() {
  attachHost({ store: { getters: { 'i18n/t': (key, values) => inEnglish(key.replace('autoscalerUi.', ''), values) } } });
}
