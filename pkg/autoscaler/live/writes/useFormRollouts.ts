import { computed, type ComputedRef, getCurrentInstance } from 'vue';
import type { Plan } from '../../domain/capacity/rehearsal/rehearse';
import { cached, plainCopy } from '../../domain/collections';
import { atLeast } from '../../domain/kube/version';
import { rancherVersion } from '../../rancher/dashboard/features';
import { findForm, poolsOfForm } from '../../rancher/dashboard/formHooks';

export interface FormRollouts {
  plans: Plan[];
  /** Of Kubernetes, as the form would save it. */
  version?: string;
}

const NO_SETTINGS = ['metadata', 'links', 'actions', 'status', 'id'];

const settingsIn = (config: object): string => JSON.stringify(config, (key, value) => (NO_SETTINGS.includes(key) ? undefined : value));

/** On 2.13, drain settings that are saved together with a replacement miss the old machines. */
const drainsAsEdited = (): boolean => atLeast(rancherVersion() ?? '2.14', '2.14');

/** The pools whose machines Rancher's form would replace or upgrade, if it were saved now. */
export function useFormRollouts(): ComputedRef<FormRollouts> {
  const form = findForm(getCurrentInstance());
  const atFirst = new Map<string, string>();

  return computed(() => {
    const { kubernetesVersion: version, rkeConfig: edited } = form?.value.spec ?? {};
    const isUpgraded = version !== form?.initialValue?.spec?.kubernetesVersion;
    const { base } = poolsOfForm(form);
    const kept = form?.machinePools?.filter(({ remove }) => !remove) ?? [];
    const plans = kept.flatMap(({ pool, config }): Plan[] => {
      const saved = base.find(({ name }) => name === pool.name);
      const isReplaced = config && cached(atFirst, pool.name, () => settingsIn(config)) !== settingsIn(config);

      if (saved && isReplaced) {
        const { drainBeforeDelete = false, drainBeforeDeleteTimeout } = drainsAsEdited() ? pool : saved;

        return [{ group: pool.name, drain: drainBeforeDelete, rkeConfig: { machinePools: [{ ...pool, drainBeforeDeleteTimeout }] } }];
      }

      return saved && isUpgraded ? [{ group: pool.name, inPlace: true, rkeConfig: { upgradeStrategy: edited?.upgradeStrategy } }] : [];
    });

    return plainCopy({ plans, version });
  });
}
