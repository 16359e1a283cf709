import { host } from '../host';

let loading: Promise<unknown> | undefined;

/** The entry script has only a few of our words. Whatever is loaded later waits for the rest. */
export function loadWords(): Promise<unknown> {
  loading ??= import(/* webpackChunkName: "words" */ '../../l10n/en-us.yaml?all')
    .then(({ default: words }) => host().store.dispatch('i18n/mergeLoad', { locale: 'en-us', module: words }));

  return loading;
}
