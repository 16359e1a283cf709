<script setup lang="ts">
import { computed } from 'vue';
import type { Installation } from '../../domain/model/installation';
import { type Tuning, TUNING } from '../../domain/model/settings';
import { clusterTuning, ownTuning, TUNING_FLAGS } from '../../domain/model/tuning';
import { t } from '../../rancher/dashboard/i18n';
import { logUrl } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import { lazyComponent } from '../common/guarded';
import ObjectLink from '../common/ObjectLink.vue';
import MachineNames from './MachineNames.vue';
import { useTab } from './useTab';

const AlertsToCopy = lazyComponent(() => import(/* webpackChunkName: "tab" */ '../history/AlertsToCopy.vue'));

const { autoscaling } = useTab();
const installation = computed(() => autoscaling.value.installation);
const logs = computed(() => installation.value && logUrl(installation.value));
const configMap = computed(() => autoscaling.value.facts.status.value?.configMap.metadata);

function overridesOf(tuning: Tuning): string[] {
  const { pools, behaviour } = autoscaling.value;

  return pools.flatMap((pool) => {
    const value = ownTuning(tuning, pool, behaviour);

    return value ? t('setup.ownValue', { pool: pool.name, value }) : [];
  });
}

const settings = computed(() => {
  const { flags = {} } = installation.value ?? {};
  const tuning = TUNING.map((name) => ({
    label:     t(`setting.${ name }`),
    value:     clusterTuning(name, autoscaling.value.behaviour),
    isDefault: !(TUNING_FLAGS[name] in flags),
    overrides: overridesOf(name),
  }));
  const others = Object.entries(flags).filter(([flag]) => !TUNING.some((name) => TUNING_FLAGS[name] === flag));

  return [...tuning, ...others.map(([flag, value]) => ({ label: `--${ flag }`, value, isDefault: false, overrides: [] }))];
});

const replicasText = ({ readyReplicas: ready, replicas, target: { namespace } }: Installation): string =>
  t('setup.replicas', { ready, replicas, namespace });
</script>

<template>
  <div class="stack sections" :data-testid="TEST_IDS.setup">
    <dl>
      <dt>{{ t('setup.kind') }}</dt>
      <dd>{{ t(`kind.${ autoscaling.kind }`) }}</dd>
      <dt>{{ t('setup.version') }}</dt>
      <dd>
        {{ autoscaling.version }}
        <span class="quiet">{{ autoscaling.versionAssumed ? t('setup.assumedVersion') : installation?.image }}</span>
      </dd>
      <dt>{{ t('setup.deployment') }}</dt>
      <dd v-if="installation" class="across">
        <ObjectLink :object="installation.target" :cluster-id="installation.target.clusterId ?? 'local'" />
        <span class="quiet">{{ replicasText(installation) }}</span>
        <a v-if="logs" :href="logs" target="_blank">{{ t('setup.logs') }}</a>
      </dd>
      <dd v-else class="quiet">
        {{ t('setup.noDeployment') }}
      </dd>
      <template v-if="configMap">
        <dt>{{ t('setup.report') }}</dt>
        <dd>
          <ObjectLink :object="{ ...configMap, kind: 'ConfigMap' }" />
          <span class="quiet">&nbsp;{{ t('setup.inNamespace', { namespace: configMap.namespace ?? '' }) }}</span>
        </dd>
      </template>
      <template v-for="{ label, value, isDefault, overrides } in settings" :key="label">
        <dt>{{ label }}</dt>
        <dd>
          {{ value }} <span v-if="isDefault" class="quiet">{{ installation ? t('setup.default') : t('setup.assumedDefault') }}</span>
          <div v-for="text in overrides" :key="text">
            {{ text }}
          </div>
        </dd>
      </template>
    </dl>
    <MachineNames />
    <AlertsToCopy />
  </div>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: fit-content(40%) 1fr;
  gap: 8px 32px;
  margin: 0;
  overflow-wrap: anywhere;
}

dt {
  color: var(--quiet);
}

dd {
  margin: 0;
}
</style>
