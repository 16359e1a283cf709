<script setup lang="ts">
import { computed, onMounted, watch } from 'vue';
import { hasCapacity } from '../../domain/model/providers';
import { type Capacity, CAPACITY, type Setting } from '../../domain/model/settings';
import { wholeNumber } from '../../domain/model/wholeNumber';
import { settingsOf } from '../../domain/scaling/changes';
import type { PoolEdit } from '../../domain/scaling/draft';
import { misdeclared, proposeCapacity } from '../../domain/scaling/proposeCapacity';
import type { PoolReview } from '../../domain/scaling/review';
import type { Autoscaling } from '../../domain/state/describe';
import { usePoolNodes } from '../../live/reads/usePoolNodes';
import { t } from '../../rancher/dashboard/i18n';
import SettingFields from './SettingFields.vue';

const props = defineProps<{ autoscaling: Autoscaling; review: PoolReview; forced: boolean; isUnfolded: boolean }>();
const emit = defineEmits<{ edit: [edit: PoolEdit] }>();

const settings = computed(() => CAPACITY.filter((setting) => settingsOf(props.review.pool).includes(setting)));
const isNeeded = computed(() => props.forced || wholeNumber(props.review.values.min) === 0);
// A pool that already scales from zero has the values that someone chose, and gets no more for an edit elsewhere.
const { pool } = props.review;
const isSetUp = wholeNumber(pool.bounds.min) === 0 && hasCapacity(pool);
const isAsked = computed(() => props.forced || (isNeeded.value && props.review.touched && !isSetUp));
const isShown = computed(() => isAsked.value || props.isUnfolded);
const nodesOf = usePoolNodes(() => props.autoscaling, () => isShown.value);
const nodes = computed(() => isShown.value && nodesOf(props.review.pool));

function warning(setting: Setting): string | undefined {
  const { values } = props.review;
  const isWrong = nodes.value && misdeclared(props.review.pool, nodes.value, values).some((wrong) => wrong === setting);
  const actual = isWrong && proposeCapacity(props.review.pool, nodes.value)[setting as Capacity];

  return isWrong ? t('editor.misdeclared', { setting, actual: actual || 'none' }) : undefined;
}

const proposal = computed(() => isAsked.value && nodes.value && proposeCapacity(props.review.pool, nodes.value));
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
  <SettingFields
    v-if="isShown"
    :review="review"
    :settings="settings"
    :heading="t('editor.fromZero')"
    :warning="warning"
    @edit="emit('edit', $event)"
  >
    <p class="quiet">
      {{ t('editor.fromZeroWhy') }}
    </p>
  </SettingFields>
</template>
