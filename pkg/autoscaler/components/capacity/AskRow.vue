<script setup lang="ts">
import { computed } from 'vue';
import { type Ask, type AskFault, faultsOf } from '../../domain/capacity/question';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import LinkButton from '../common/LinkButton.vue';
import TextField from '../common/TextField.vue';

const REQUESTS = ['cpu', 'memory'] as const;

const props = defineProps<{ ask: Ask; replicasNow?: number }>();

defineEmits<{ change: [ask: Ask]; remove: [] }>();

const name = computed(() => ('workload' in props.ask ? props.ask.workload.name : t('whatIf.newPods')));

function errorAt(field: AskFault['field']): string | undefined {
  const fault = faultsOf(props.ask).find((one) => one.field === field);

  return fault && say('askFault', fault);
}
</script>

<template>
  <div
    class="ask"
    role="group"
    :aria-label="name"
    :data-testid="TEST_IDS.ask"
  >
    <div v-if="'workload' in ask" class="subject wrap">
      <strong>{{ name }}</strong>
      <div class="quiet">
        {{ t('pending.kindIn', { ...ask.workload }) }}{{ replicasNow ? t('whatIf.now', { count: replicasNow }) : '' }}
      </div>
    </div>
    <template v-else>
      <TextField
        v-for="resource in REQUESTS"
        :key="resource"
        :model-value="ask.requests[resource]"
        :label="t(`askField.${ resource }`)"
        :error="errorAt(resource)"
        @update:model-value="$emit('change', { ...ask, requests: { ...ask.requests, [resource]: $event } })"
      />
    </template>
    <TextField
      numeric
      name="replicas"
      :model-value="ask.replicas"
      :label="t('askField.replicas')"
      :error="errorAt('replicas')"
      @update:model-value="$emit('change', { ...ask, replicas: $event })"
    />
    <LinkButton class="mt-30" :aria-label="t('whatIf.removeOne', { name })" @click="$emit('remove')">
      {{ t('whatIf.remove') }}
    </LinkButton>
  </div>
</template>

<style scoped>
.ask {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 170px)) auto;
  align-items: start;
  justify-content: start;
  gap: 16px;
}

.subject {
  grid-column: span 2;
  margin-top: 22px;
}
</style>
