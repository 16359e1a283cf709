// The dashboard's store, and the small things that we ask of it.
import type { Router } from 'vue-router';
import type { Values } from '../domain/message';

export interface HostStore {
  getters: Record<string, unknown>;
  app?: { router?: Router };
  dispatch(action: string, payload?: unknown): Promise<unknown>;
}

interface Host {
  store: HostStore;
  isPrime(): boolean;
}

let attached: Host | undefined;

export function attachHost(host: Host): void {
  attached = host;
}

export function host(): Host {
  if (!attached) {
    throw new Error('The autoscaler extension was used before it was registered');
  }

  return attached;
}

/** Calls one of the store's getters that take arguments. */
export function lookUp<T>(getter: string, ...args: unknown[]): T | undefined {
  return (host().store.getters[getter] as ((...all: unknown[]) => T) | undefined)?.(...args);
}

/** The shell owns the root `autoscaler`. */
export const l10nKey = (key: string): string => `autoscalerUi.${ key }`;

/** The getter returns plain text. `useI18n` would escape it, and Vue would then escape it again. */
export const t = (key: string, values?: Values): string => lookUp<string>('i18n/t', l10nKey(key), values) ?? `%${ key }%`;

export const locale = (): string => lookUp<string>('i18n/current')?.replace('none', '') || 'en-us';

export const principalId = (): string => String(host().store.getters['auth/principalId'] ?? '');

export function userName(): string {
  const principal = lookUp<{ loginName?: string; name?: string }>('rancher/byId', 'principal', principalId());

  return principal?.loginName || principal?.name || principalId();
}

export function growl(level: 'success' | 'error', title: string, message = ''): void {
  host().store.dispatch(`growl/${ level }`, { title, message });
}

const DIALOG_WIDTHS = { Scaling: '820px', Pause: '560px', Naming: '620px' };

/** At the top, not centred, or the fields would move while the preview below them grows. */
const DIALOG_STYLES = 'max-width:96vw;align-self:flex-start;margin-top:4vh';

/** Opens `dialog/AutoscalerUi<name>.vue`. A stray click must not discard a draft, so the dialog handles closing itself. */
export function openDialog(name: keyof typeof DIALOG_WIDTHS, componentProps: object): void {
  host().store.dispatch('management/promptModal', {
    component: `AutoscalerUi${ name }`, componentProps, modalWidth: DIALOG_WIDTHS[name], styles: DIALOG_STYLES, closeOnClickOutside: false
  });
}
