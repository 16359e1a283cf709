<script setup lang="ts">
import { computed } from 'vue';
import { type PoolEdit, toggleEdit } from '../../domain/scaling/draft';
import { isSideEffect } from '../../domain/scaling/effects';
import { SIZE_FIELDS, type SizeField } from '../../domain/scaling/fields';
import { isError } from '../../domain/scaling/issues';
import type { PoolReview } from '../../domain/scaling/review';
import type { Autoscaling } from '../../domain/state/describe';
import { say, sayOfSetting } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import ActionButton from '../common/ActionButton.vue';
import CheckField from '../common/CheckField.vue';
import IconLabel from '../common/IconLabel.vue';
import TextField from '../common/TextField.vue';
import { countOwner, holdText, poolRoles } from '../status/poolWords';
import CapacityFields from './CapacityFields.vue';
import TermFields from './TermFields.vue';
import TuningFields from './TuningFields.vue';

const props = defineProps<{ autoscaling: Autoscaling; review: PoolReview; locked?: boolean; show?: 'capacity' | 'tuning' }>();
const emit = defineEmits<{ edit: [edit: PoolEdit] }>();

const pool = computed(() => props.review.pool);
const values = computed(() => props.review.values);
const disabled = computed(() => props.locked || !!pool.value.readOnly);
const errorAt = (field: SizeField) => props.review.issues.find((issue) => issue.field === field && isError(issue));
const fields = computed(() => SIZE_FIELDS
  .filter((name) => values.value.enabled || name === 'count')
  .map((name) => ({ name, issue: pool.value.readOnly ? undefined : errorAt(name) })));

/** Rancher's form keeps no bounds for a pool that is turned off, so they are kept here for turning it on again. */
let lastBounds = { min: pool.value.bounds.min ?? '', max: pool.value.bounds.max ?? '' };

function toggle(enabled: boolean): void {
  const { min, max } = values.value;
  const restored = enabled && !min && !max && lastBounds.max ? lastBounds : {};

  lastBounds = enabled ? lastBounds : { min, max };
  emit('edit', { ...restored, ...toggleEdit(pool.value, { ...values.value, ...restored }, enabled) });
}

/** Beside the fields, since in Rancher's form the preview can be out of sight. */
const sideEffects = computed(() => {
  const paused = String(props.autoscaling.pause.paused);

  return props.review.effects.filter(isSideEffect).map((effect) => sayOfSetting('effect', effect, { paused }));
});

const countHint = computed(() => {
  const { count } = pool.value;
  const isEdited = count !== null && values.value.count.trim() !== String(count);

  return countOwner(pool.value) ?? (isEdited ? t('editor.countNow', { count }) : undefined);
});
</script>

<template>
  <div
    class="stack boxed"
    role="group"
    :aria-label="pool.name"
    :data-testid="TEST_IDS.poolEditor"
    :data-pool="pool.name"
  >
    <div class="across">
      <strong class="wrap">{{ pool.name }}</strong>
      <span class="quiet">{{ poolRoles(pool, ['etcd', 'controlPlane', 'worker']) }}</span>
      <CheckField
        class="push"
        :model-value="values.enabled"
        :label="t('editor.enabled')"
        :disabled="disabled"
        @update:model-value="toggle"
      />
    </div>
    <p v-if="pool.readOnly" class="quiet wrap">
      {{ say('readOnly', pool.readOnly) }}
    </p>
    <IconLabel v-if="holdText(pool)" tone="info" icon="icon-pause">
      {{ holdText(pool) }}
    </IconLabel>
    <slot />

    <div class="fields sizes">
      <TextField
        v-for="{ name, issue } in fields"
        :key="name"
        numeric
        :name="name"
        :model-value="values[name]"
        :label="t(`field.${ name }`)"
        :error="issue && say('issue', issue)"
        :hint="name === 'count' ? countHint : undefined"
        :disabled="disabled || (name === 'count' && pool.countManager !== null)"
        @update:model-value="emit('edit', { [name]: $event })"
      >
        <ActionButton v-if="issue?.fix !== undefined && !disabled" @click="emit('edit', { [name]: String(issue.fix) })">
          {{ t('editor.setCount', { count: issue.fix }) }}
        </ActionButton>
      </TextField>
    </div>
    <IconLabel v-for="text in sideEffects" :key="text" tone="warning">
      {{ t('editor.ofPool', { pool: pool.name, text }) }}.
    </IconLabel>
    <TermFields :review="review" @edit="emit('edit', $event)" />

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
.sizes {
  --columns: 3;
}
</style>
