import { onScopeDispose } from 'vue';
import { host } from '../host';

export function growl(level: 'success' | 'warning' | 'error', title: string, message = ''): void {
  host().store.dispatch(`growl/${ level }`, { title, message });
}

const DIALOG_WIDTHS = { Scaling: '820px', Pause: '560px', Naming: '620px', Confirm: '720px' };

export type DialogName = keyof typeof DIALOG_WIDTHS;

export const dialogId = (name: string): string => `AutoscalerUi${ name }`;

/** At the top, not centred, or the fields would move while the preview below them grows. */
const DIALOG_STYLES = 'max-width:96vw;align-self:flex-start;margin-top:4vh';

/** Opens `dialog/AutoscalerUi<name>.vue`. A stray click must not discard a draft, so the dialog handles closing itself. */
export function openDialog(name: DialogName, componentProps: object): void {
  host().store.dispatch('management/promptModal', {
    component: dialogId(name), componentProps, modalWidth: DIALOG_WIDTHS[name], styles: DIALOG_STYLES, closeOnClickOutside: false
  });
}

/**
 * Closes the dialog when the user leaves the page. The dashboard does not: its modal can vanish with the page's layout
 * while the store still calls it open, and no later dialog would then show.
 */
export function useCloseOnLeaving(): void {
  const { store } = host();
  const close = () => store.dispatch('management/promptModal', undefined);
  const stop = store.app?.router?.beforeEach((to, from) => {
    if (to.path !== from.path) {
      close();
    }
  });

  onScopeDispose(() => stop?.());
}
