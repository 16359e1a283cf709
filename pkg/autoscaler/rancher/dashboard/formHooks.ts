// Rancher's create and edit form. No supported hook can block its save, so this uses private API, the same in 2.13 to 2.15.
import { type ComponentInternalInstance, onBeforeUnmount } from 'vue';
import { poolsIn, type ProvisioningCluster, type RancherPool } from '../../domain/kube/clusterObjects';
import type { FormPools } from '../../domain/scaling/formMerge';

export type SaveYaml = (yaml: string, initialYaml?: string) => Promise<void>;

export interface ClusterForm {
  /** The form edits these clones, and copies them over the cluster's pools when it saves. */
  machinePools: { pool: RancherPool; remove?: boolean; config?: object }[] | null;
  value: ProvisioningCluster & { saveYaml?: SaveYaml };
  /** What the form compares with after a 409, to tell the user's changes from the server's. */
  initialValue?: ProvisioningCluster;
  liveValue?: ProvisioningCluster;
  isEdit?: boolean;
  errors: unknown[];
  registerBeforeHook(hook: (context: unknown) => unknown, name: string, priority: number): void;
  unregisterBeforeSaveHook(name: string): void;
}

/** The form saves its machine configs, and copies its pools, at 1 or 2. A priority of 0 silently becomes 99. */
const PRIORITIES = { first: -1, last: 100 };

/** The hooks also run for "Edit as YAML", which sends no pool. */
const OPENING_YAML = 'show-preview-yaml';

/** The form around a component, or null on a host that has changed. */
export function findForm(instance: ComponentInternalInstance | null): ClusterForm | null {
  const candidate = instance?.proxy;

  if (candidate && 'machinePools' in candidate && 'registerBeforeHook' in candidate) {
    return candidate as unknown as ClusterForm;
  }

  return instance ? findForm(instance.parent) : null;
}

/** Where its Save button is. */
export const footerAround = (element: Element | null): Element | null | undefined =>
  element?.closest('.cru')?.querySelector('.cru-resource-footer');

export function poolsOfForm(form: ClusterForm | null): FormPools {
  const kept = form?.machinePools?.filter(({ remove }) => !remove) ?? [];

  return { base: form?.isEdit ? poolsIn(form.initialValue) : [], edited: kept.map(({ pool }) => pool) };
}

export function useSaveHook(form: ClusterForm, when: keyof typeof PRIORITIES, hook: (isSaving: boolean) => unknown): void {
  const name = `autoscaler-ui-${ when }`;

  form.registerBeforeHook((context) => hook(context !== OPENING_YAML), name, PRIORITIES[when]);
  onBeforeUnmount(() => form.unregisterBeforeSaveHook(name));
}

/** Stops the save, before anything is sent, with whatever `check` objects to. */
export function useSaveGuard(form: ClusterForm, check: (isSaving: boolean) => string[] | Promise<string[]>): void {
  useSaveHook(form, 'first', async(isSaving) => {
    const objections = await check(isSaving);

    if (objections.length) {
      // For "Edit as YAML", a throw alone shows nothing.
      form.errors = objections;
      throw objections;
    }
  });
}
