import { computed, type ComputedRef, getCurrentInstance } from 'vue';
import type { Plan } from '../../domain/capacity/rehearsal/rehearse';
import { cached } from '../../domain/collections';
import { poolsIn } from '../../domain/kube/clusterObjects';
import { findForm } from '../../rancher/dashboard/formHooks';

export interface FormRollouts {
  plans: Plan[];
  /** Of Kubernetes, as the form would save it. */
  version?: string;
}

const NO_SETTINGS = ['metadata', 'links', 'actions', 'status', 'id'];

const settingsIn = (config: object): string => JSON.stringify(config, (key, value) => (NO_SETTINGS.includes(key) ? undefined : value));

/** The pools whose machines Rancher's form would replace or upgrade, if it were saved now. */
export function useFormRollouts(): ComputedRef<FormRollouts> {
  const form = findForm(getCurrentInstance());
  const atFirst = new Map<string, string>();

  return computed(() => {
    const version = form?.value.spec?.kubernetesVersion;
    const isUpgraded = version !== form?.initialValue?.spec?.kubernetesVersion;
    const saved = form?.isEdit ? poolsIn(form.initialValue).map(({ name }) => name) : [];
    const kept = form?.machinePools?.filter(({ pool, remove }) => !remove && saved.includes(pool.name)) ?? [];
    const plans = kept.flatMap(({ pool, config }): Plan[] => {
      const isReplaced = config && cached(atFirst, pool.name, () => settingsIn(config)) !== settingsIn(config);

      if (isReplaced) {
        return [{ group: pool.name, drain: !!pool.drainBeforeDelete }];
      }
      const role = pool.etcdRole || pool.controlPlaneRole ? 'controlPlane' : 'worker';
      const drain = !!form?.value.spec?.rkeConfig?.upgradeStrategy?.[`${ role }DrainOptions`]?.enabled;

      return isUpgraded ? [{ group: pool.name, inPlace: true, drain }] : [];
    });

    return { plans, version };
  });
}
