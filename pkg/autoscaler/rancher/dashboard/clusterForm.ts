// Our checks on the saves of Rancher's form and of its YAML.
import { dump, load } from 'js-yaml';
import { getCurrentInstance, toRaw } from 'vue';
import { plainCopy } from '../../domain/collections';
import { poolsIn, type ProvisioningCluster, type RancherPool } from '../../domain/kube/clusterObjects';
import { toRequestError } from '../api/problem';
import { STEVE_TYPES } from '../api/steve';
import { host } from '../host';
import { type ClusterForm, findForm, type SaveYaml, useSaveGuard, useSaveHook } from './formHooks';

export interface FormChecks {
  /** Gives its objections. Without `isSaving`, the user is only opening the YAML. */
  beforeSave(isSaving: boolean): Promise<string[]>;
  /** May change the cluster that is about to be sent. Its pools are copies, so a failed save leaves the form as it was. */
  beforeSending(cluster: ProvisioningCluster): void;
  /** Does both. `initial` are the pools that the dashboard compares with after a 409. */
  beforeYamlSave(cluster: ProvisioningCluster, initial: RancherPool[]): Promise<string[]>;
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
  useSaveGuard(form, checks.beforeSave);
  useSaveHook(form, 'last', (isSaving) => {
    const config = form.value.spec?.rkeConfig;

    if (isSaving && config?.machinePools) {
      config.machinePools = plainCopy(config.machinePools);
      checks.beforeSending(form.value);
    }
  });
}

/** The YAML editor takes the place of our tab, and its text never reaches a hook. So this outlives the tab. */
function guardYaml({ value: model }: ClusterForm, checks: FormChecks): void {
  const saveYaml: SaveYaml | undefined = Object.getPrototypeOf(model).saveYaml?.bind(model);

  async function checkAndSave(yaml: string, initialYaml?: string): Promise<void> {
    const [edited, initial] = [yaml, initialYaml ?? ''].map((text) => load(text) as ProvisioningCluster | undefined);
    const objections = edited ? await checks.beforeYamlSave(edited, poolsIn(initial)) : [];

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
