<script setup lang="ts">
import { computed, onMounted, watch } from 'vue';
import type { PoolEdit } from '../../domain/scaling/draft';
import { type PoolReview, settingsOf } from '../../domain/scaling/review';
import { CAPACITY, type Setting } from '../../domain/scaling/settings';
import { wholeNumber } from '../../domain/scaling/validateScaling';
import { hasCapacity } from '../../domain/sources/providers';
import type { Autoscaling } from '../../domain/state/describe';
import { useCapacity } from '../../live/useCapacity';
import { t } from '../../rancher/host';
import SettingFields from './SettingFields.vue';

const props = defineProps<{ autoscaling: Autoscaling; review: PoolReview; forced: boolean }>();
const emit = defineEmits<{ edit: [edit: PoolEdit] }>();

const settings = computed(() => CAPACITY.filter((setting) => settingsOf(props.review.pool).includes(setting)));
const isNeeded = computed(() => props.forced || wholeNumber(props.review.values.min) === 0);
const isShown = computed(
  () => isNeeded.value || props.review.issues.some(({ field }) => settings.value.some((setting) => setting === field)),
);
const propose = useCapacity(() => props.autoscaling, () => isNeeded.value);

// A pool that already scales from zero has the values that someone chose, and gets no more for an edit elsewhere.
const { pool } = props.review;
const isSetUp = wholeNumber(pool.bounds.min) === 0 && hasCapacity(pool);
const isAsked = computed(() => props.forced || (isNeeded.value && props.review.touched && !isSetUp));
const proposal = computed(() => isAsked.value && propose(props.review.pool));
let filled: [Setting, string][] = [];

// Into empty fields only, and taken back if the 0 was merely on the way to another number.
function prefill(): void {
  const { values } = props.review;
  const offered = proposal.value;
  const untouched = filled.filter(([setting, value]) => values[setting] === value).map(([setting]) => [setting, '']);

  filled = offered
    ? settings.value.filter((setting) => offered[setting] && !values[setting]).map((setting) => [setting, offered[setting]])
    : [];
  if (filled.length || untouched.length) {
    emit('edit', Object.fromEntries([...untouched, ...filled]));
  }
}

// After rendering: an edit from within the parent's own update would not draw it again.
onMounted(prefill);
watch(() => !!proposal.value, prefill, { flush: 'post' });
</script>

<template>
  <div v-if="isShown">
    <strong>{{ t('editor.fromZero') }}</strong>
    <p class="quiet">
      {{ t('editor.fromZeroWhy') }}
    </p>
    <SettingFields :review="review" :settings="settings" @edit="emit('edit', $event)" />
  </div>
</template>
