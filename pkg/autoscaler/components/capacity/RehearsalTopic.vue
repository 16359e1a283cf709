<script setup lang="ts">
import { computed } from 'vue';
import { isMachineSize, type Requests, sizeOf } from '../../domain/capacity/question';
import { t } from '../../rancher/dashboard/i18n';
import CheckField from '../common/CheckField.vue';
import { useTab } from '../tab/useTab';
import AnswerState from './AnswerState.vue';
import RehearsalAnswer from './RehearsalAnswer.vue';
import SizeFields from './SizeFields.vue';
import { useCapacityAnswer } from './useCapacity';

const DRAIN_CHOICES: Record<string, boolean | undefined> = { on: true, off: false };

const { autoscaling, query } = useTab();

const group = computed({
  get: () => query.rehearse || (autoscaling.value.pools.find(({ autoscaled }) => autoscaled) ?? autoscaling.value.pools.at(0))?.name,
  set: (name = '') => (query.rehearse = name),
});
const exists = computed(() => autoscaling.value.pools.some(({ name }) => name === group.value));

const size = computed({
  get(): Requests {
    const [cpu, memory = ''] = query.newSize.split('/');

    return { cpu, memory };
  },
  set: ({ cpu, memory }) => (query.newSize = `${ cpu }/${ memory }`),
});
const isResized = computed(() => !query.inPlace && !!query.newSize);

const plans = computed(() => {
  const choices = { inPlace: !!query.inPlace, drain: DRAIN_CHOICES[query.drain] };
  const isValid = exists.value && (!isResized.value || isMachineSize(size.value));

  return isValid ? [{ ...choices, group: group.value ?? '', size: isResized.value ? sizeOf(size.value) : {} }] : undefined;
});
const answered = useCapacityAnswer('rehearsals', () => plans.value);
</script>

<template>
  <section class="stack" :aria-label="t('topic.rehearsal')">
    <div class="across loose">
      <select v-model="query.inPlace" :aria-label="t('columns.change')">
        <option v-for="value in ['', 'true']" :key="value" :value="value">
          {{ t('rehearsal.how', { inPlace: value || 'false' }) }}
        </option>
      </select>
      <select v-model="group" :aria-label="t('columns.pool')">
        <option v-for="{ id, name } in autoscaling.pools" :key="id" :value="name">
          {{ name }}
        </option>
      </select>
      <select v-model="query.drain" :aria-label="t('rehearsal.draining')">
        <option v-for="value in ['', 'on', 'off']" :key="value" :value="value">
          {{ t('rehearsal.drain', { drain: value || 'own' }) }}
        </option>
      </select>
      <CheckField
        v-if="!query.inPlace"
        :model-value="isResized"
        :label="t('whatIf.machines')"
        @update:model-value="query.newSize = $event ? '16/64Gi' : ''"
      />
    </div>
    <SizeFields v-if="isResized" v-model="size" />
    <div aria-live="polite">
      <AnswerState v-if="plans" v-slot="{ answer }" :answered="answered">
        <RehearsalAnswer :rehearsal="answer[0]" />
      </AnswerState>
      <p v-else-if="!exists">
        {{ t('rehearsal.noPool', { name: group ?? '' }) }}
      </p>
    </div>
  </section>
</template>
