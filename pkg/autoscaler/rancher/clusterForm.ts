// Rancher's create and edit form. No supported hook can block its save, so this uses private API, the same in 2.13 to 2.15.
import { type ComponentInternalInstance, getCurrentInstance, onBeforeUnmount } from 'vue';
import type { ProvisioningCluster, RancherPool } from '../domain/kube/clusterObjects';
import { host } from './host';
import { toRequestError } from './problem';
import { STEVE_TYPES } from './steve';

export interface ClusterForm {
  /** The form edits these clones, and copies them over the cluster's pools when it saves. */
  machinePools: { pool: RancherPool; remove?: boolean }[] | null;
  value: ProvisioningCluster;
  /** What the form compares with after a 409, to tell the user's changes from the server's. */
  initialValue?: ProvisioningCluster;
  liveValue?: ProvisioningCluster;
  isEdit?: boolean;
  registerBeforeHook(hook: (context: unknown) => unknown, name: string, priority: number): void;
  unregisterBeforeSaveHook(name: string): void;
}

const HOOK = 'autoscaler-ui-pool-scaling';
/** Machine configs are saved at 1 or 2, and 0 silently becomes 99. */
const BEFORE_MACHINE_CONFIGS = -1;

function findForm(instance: ComponentInternalInstance | null): ClusterForm | null {
  const candidate = instance?.proxy;

  if (candidate && 'machinePools' in candidate && 'registerBeforeHook' in candidate) {
    return candidate as unknown as ClusterForm;
  }

  return instance ? findForm(instance.parent) : null;
}

/**
 * Reads the cluster afresh, also into the copy that the form merges from after a 409. Up to 2.14 that copy can be cut off
 * from the store, and the merge would then put back the count that the form opened with.
 */
export async function refreshFormCluster({ value, liveValue }: ClusterForm): Promise<ProvisioningCluster> {
  const request = { type: STEVE_TYPES.Cluster, id: `${ value.metadata.namespace }/${ value.metadata.name }`, opt: { force: true } };

  try {
    const fresh = await host().store.dispatch('management/find', request) as ProvisioningCluster;
    const { metadata, spec, status } = fresh;

    if (liveValue && liveValue.metadata.resourceVersion !== metadata.resourceVersion) {
      Object.assign(liveValue, JSON.parse(JSON.stringify({ metadata, spec, status })));
    }

    return fresh;
  } catch (rejection) {
    throw toRequestError(rejection);
  }
}

/** The form around this component, or null on a host that has changed. Its save fails with whatever `check` objects to. */
export function useClusterForm(check: () => Promise<string[]>): ClusterForm | null {
  const form = findForm(getCurrentInstance());

  form?.registerBeforeHook(async(context) => {
    const objections = await check();

    // Hooks also run for "Edit as YAML", where a throw shows nothing and the button would seem dead.
    if (objections.length && context !== 'show-preview-yaml') {
      throw objections;
    }
  }, HOOK, BEFORE_MACHINE_CONFIGS);
  onBeforeUnmount(() => form?.unregisterBeforeSaveHook(HOOK));

  return form;
}
