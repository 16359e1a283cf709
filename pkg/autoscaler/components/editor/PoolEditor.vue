<script setup lang="ts">
import { Checkbox } from '@components/Form/Checkbox';
import { computed } from 'vue';
import { type PoolEdit, toggleEdit } from '../../domain/scaling/draft';
import { isError, type PoolReview } from '../../domain/scaling/review';
import type { Autoscaling } from '../../domain/state/describe';
import { say } from '../../live/wording';
import { t } from '../../rancher/host';
import { TEST_IDS } from '../../testIds';
import TextField from '../common/TextField.vue';
import { countOwner, poolRoles } from '../status/poolWords';
import CapacityFields from './CapacityFields.vue';
import TuningFields from './TuningFields.vue';

const props = defineProps<{ autoscaling: Autoscaling; review: PoolReview; locked?: boolean; show?: 'capacity' | 'tuning' }>();
const emit = defineEmits<{ edit: [edit: PoolEdit] }>();

const pool = computed(() => props.review.pool);
const values = computed(() => props.review.values);
const disabled = computed(() => props.locked || !!pool.value.readOnly);
const fields = computed(() => (values.value.enabled ? ['min', 'count', 'max'] as const : ['count'] as const).map((name) => ({
  name, issue: pool.value.readOnly ? undefined : props.review.issues.find((issue) => issue.field === name && isError(issue))
})));

const countHint = computed(() => {
  const { count } = pool.value;
  const isEdited = count !== null && values.value.count.trim() !== String(count);

  return countOwner(pool.value) ?? (isEdited ? t('editor.countNow', { count }) : undefined);
});
</script>

<template>
  <div
    class="stack pool-editor"
    role="group"
    :aria-label="pool.name"
    :data-testid="TEST_IDS.poolEditor"
    :data-pool="pool.name"
  >
    <div class="across">
      <strong class="wrap">{{ pool.name }}</strong>
      <span class="quiet">{{ poolRoles(pool, ['etcd', 'controlPlane', 'worker']) }}</span>
      <Checkbox
        class="push"
        :value="values.enabled"
        :label="t('editor.enabled')"
        :disabled="disabled"
        use-body-text-color
        @update:value="emit('edit', toggleEdit(pool, values, $event))"
      />
    </div>
    <p v-if="pool.readOnly" class="quiet wrap">
      {{ say('readOnly', pool.readOnly) }}
    </p>
    <slot />

    <div class="sizes">
      <TextField
        v-for="{ name, issue } in fields"
        :key="name"
        numeric
        :model-value="values[name]"
        :label="t(`field.${ name }`)"
        :error="issue && say('issue', issue)"
        :hint="name === 'count' ? countHint : undefined"
        :disabled="disabled || (name === 'count' && pool.countManager !== null)"
        @update:model-value="emit('edit', { [name]: $event })"
      >
        <button
          v-if="issue?.fix !== undefined && !disabled"
          type="button"
          class="btn btn-sm role-secondary"
          @click="emit('edit', { [name]: String(issue.fix) })"
        >
          {{ t('editor.setCount', { count: issue.fix }) }}
        </button>
      </TextField>
    </div>

    <template v-if="values.enabled && !disabled">
      <p v-if="pool.ownLimits" class="quiet wrap">
        {{ t('editor.ownLimits', pool.ownLimits) }}
      </p>
      <CapacityFields
        :autoscaling="autoscaling"
        :review="review"
        :forced="show === 'capacity'"
        @edit="emit('edit', $event)"
      />
      <TuningFields
        :autoscaling="autoscaling"
        :review="review"
        :forced="show === 'tuning'"
        @edit="emit('edit', $event)"
      />
    </template>
  </div>
</template>

<style scoped>
.pool-editor {
  --gap-y: 8px;
  padding: 12px 16px;
  border: 1px solid var(--border);
  border-radius: var(--border-radius);
}

.sizes {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 16px;
}
</style>
