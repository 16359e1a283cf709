// Rancher's create and edit form. No supported hook can block its save, so this uses private API, the same in 2.13 to 2.15.
import { dump, load } from 'js-yaml';
import { type ComponentInternalInstance, getCurrentInstance, onBeforeUnmount, toRaw } from 'vue';
import { plainCopy } from '../../domain/collections';
import { poolsIn, type ProvisioningCluster, type RancherPool } from '../../domain/kube/clusterObjects';
import type { FormPools } from '../../domain/scaling/formMerge';
import { toRequestError } from '../api/problem';
import { STEVE_TYPES } from '../api/steve';
import { host } from '../host';

type SaveYaml = (yaml: string, initialYaml?: string) => Promise<void>;

export interface ClusterForm {
  /** The form edits these clones, and copies them over the cluster's pools when it saves. */
  machinePools: { pool: RancherPool; remove?: boolean }[] | null;
  value: ProvisioningCluster & { saveYaml?: SaveYaml };
  /** What the form compares with after a 409, to tell the user's changes from the server's. */
  initialValue?: ProvisioningCluster;
  liveValue?: ProvisioningCluster;
  isEdit?: boolean;
  errors: unknown[];
  registerBeforeHook(hook: (context: unknown) => unknown, name: string, priority: number): void;
  unregisterBeforeSaveHook(name: string): void;
}

/** Each gives its objections, and may change the pools that are about to be sent. */
export interface FormChecks {
  beforeSave(): Promise<string[]>;
  /** `initial` are the pools that the dashboard compares with after a 409. */
  beforeYamlSave(pools: { edited: RancherPool[]; initial: RancherPool[] }): Promise<string[]>;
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

export function poolsOfForm(form: ClusterForm | null): FormPools {
  const kept = form?.machinePools?.filter(({ remove }) => !remove) ?? [];

  return { base: form?.isEdit ? poolsIn(form.initialValue) : [], edited: kept.map(({ pool }) => pool) };
}

/** Reads the cluster afresh, also into the copy that the form merges from. Up to 2.14 that copy can be cut off from the store. */
export async function refreshFormCluster({ value, liveValue }: ClusterForm): Promise<ProvisioningCluster> {
  const request = { type: STEVE_TYPES.Cluster, id: `${ value.metadata.namespace }/${ value.metadata.name }`, opt: { force: true } };

  try {
    const fresh = await host().store.dispatch('management/find', request) as ProvisioningCluster;
    const { metadata, spec, status } = fresh;

    if (liveValue && liveValue.metadata.resourceVersion !== metadata.resourceVersion) {
      Object.assign(liveValue, plainCopy({ metadata, spec, status }));
    }

    return fresh;
  } catch (rejection) {
    throw toRequestError(rejection);
  }
}

function guardForm(form: ClusterForm, checks: FormChecks): void {
  form.registerBeforeHook(async() => {
    const objections = await checks.beforeSave();

    if (objections.length) {
      // Hooks also run for "Edit as YAML", where a throw alone shows nothing.
      form.errors = objections;
      throw objections;
    }
  }, HOOK, BEFORE_MACHINE_CONFIGS);
  onBeforeUnmount(() => form.unregisterBeforeSaveHook(HOOK));
}

/** The YAML editor takes the place of our tab, and its text never reaches a hook. So this outlives the tab. */
function guardYaml({ value: model }: ClusterForm, checks: FormChecks): void {
  const saveYaml: SaveYaml | undefined = Object.getPrototypeOf(model).saveYaml?.bind(model);

  async function checkAndSave(yaml: string, initialYaml?: string): Promise<void> {
    const [edited, initial] = [yaml, initialYaml ?? ''].map((text) => load(text) as ProvisioningCluster | undefined);
    const objections = await checks.beforeYamlSave({ edited: poolsIn(edited), initial: poolsIn(initial) });

    if (objections.length) {
      throw objections;
    }

    return saveYaml?.(dump(edited), initial && dump(initial));
  }

  if (saveYaml) {
    Object.defineProperty(toRaw(model), 'saveYaml', { value: checkAndSave, configurable: true, writable: true });
  }
}

/** The form around this component, or null on a host that has changed. Its save fails with whatever `checks` object to. */
export function useClusterForm(checks: FormChecks): ClusterForm | null {
  const form = findForm(getCurrentInstance());

  if (form) {
    guardForm(form, checks);
    guardYaml(form, checks);
  }

  return form;
}
