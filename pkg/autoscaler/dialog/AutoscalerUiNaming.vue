<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import DialogFrame from '../components/common/DialogFrame.vue';
import IconLabel from '../components/common/IconLabel.vue';
import TextField from '../components/common/TextField.vue';
import type { Cluster } from '../domain/model/cluster';
import { visibleManager } from '../domain/scaling/gitOps';
import { exampleName, planNaming, validateTemplate, variableNames } from '../domain/scaling/naming';
import { useAutoscaling } from '../live/reads/useAutoscaling';
import { outcomeText, say } from '../live/wording';
import { write } from '../live/writes/writes';
import { growl } from '../rancher/dashboard/dialogs';
import { t } from '../rancher/dashboard/i18n';
import { TEST_IDS } from '../testIds';

defineOptions({ inheritAttrs: false });

const props = defineProps<{ cluster: Cluster; poolId: string }>();
const emit = defineEmits<{ close: [] }>();

const autoscaling = useAutoscaling(() => props.cluster, () => 'open');
const pool = computed(() => autoscaling.value.configuredPools.find(({ id }) => id === props.poolId));
const name = pool.value?.name ?? '';

const template = ref(pool.value?.naming?.template ?? '');
const fault = computed(() => pool.value?.naming && validateTemplate(pool.value.naming, template.value.trim()));
const example = computed(() => !fault.value && pool.value?.naming && exampleName(pool.value.naming, template.value.trim()));
// From the pool as the user last saw it, so that someone else's change meanwhile is not silently overwritten.
const seen = shallowRef(pool.value);
const plan = computed(() => pool.value && seen.value && planNaming(seen.value, template.value.trim()));
const manager = computed(() => pool.value?.address && visibleManager(pool.value.address.document));

const saving = ref(false);
const error = ref('');

async function save(): Promise<void> {
  saving.value = true;
  const outcome = plan.value && await write(props.cluster, plan.value);

  saving.value = false;
  if (outcome?.result === 'saved' || outcome?.result === 'needless') {
    growl('success', t('naming.saved', { pool: name }));
    emit('close');
  } else if (outcome) {
    seen.value = pool.value;
    error.value = `${ outcomeText(outcome) } ${ t('naming.current', { template: pool.value?.naming?.template ?? '' }) }`;
  }
}
</script>

<template>
  <DialogFrame
    :title="t('naming.edit', { pool: name })"
    :action="t('dialog.save')"
    :blocked="!plan"
    :busy="saving"
    :error="pool ? error : t('editor.poolGone', { pool: name })"
    @submit="save"
    @close="emit('close')"
  >
    <TextField
      v-model="template"
      :label="t('naming.template')"
      :error="fault ? say('namingFault', fault) : undefined"
      :hint="pool?.naming ? t('naming.variables', { known: variableNames(pool.naming) }) : undefined"
    />
    <p v-if="example" class="wrap" :data-testid="TEST_IDS.preview">
      {{ t('naming.example', { name: example.name }) }} {{ example.shortened ? t('naming.shortened') : '' }}
    </p>
    <p class="quiet">
      {{ t('naming.onlyNew') }} {{ t('naming.random') }}
    </p>
    <IconLabel v-if="manager" tone="warning">
      {{ t('editor.managed', { manager }) }}
    </IconLabel>
  </DialogFrame>
</template>
