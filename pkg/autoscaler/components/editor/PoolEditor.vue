<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue';
import { present } from '../../domain/collections';
import type { PoolOutcome } from '../../domain/forecast';
import { machinesIn } from '../../domain/model/pool';
import { isSetting } from '../../domain/model/settings';
import { wholeNumber } from '../../domain/model/wholeNumber';
import { type PoolEdit, toggleEdit } from '../../domain/scaling/draft';
import { isSideEffect, movesMachines } from '../../domain/scaling/effects';
import { SIZE_FIELDS, type SizeField } from '../../domain/scaling/fields';
import { needsReleaseChoice } from '../../domain/scaling/hold';
import { isError } from '../../domain/scaling/issues';
import type { PoolReview } from '../../domain/scaling/review';
import type { Autoscaling } from '../../domain/state/describe';
import { say, sayOfSetting } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import CheckField from '../common/CheckField.vue';
import IconLabel from '../common/IconLabel.vue';
import LinkButton from '../common/LinkButton.vue';
import TextField from '../common/TextField.vue';
import { countOwner, holdText, poolRoles } from '../status/poolWords';
import CapacityFields from './CapacityFields.vue';
import ReleaseChoice from './ReleaseChoice.vue';
import TemporaryBounds from './TemporaryBounds.vue';
import TuningFields from './TuningFields.vue';

const props = defineProps<{ autoscaling: Autoscaling; review: PoolReview; outcome?: PoolOutcome; show?: 'capacity' | 'tuning' }>();
const emit = defineEmits<{ edit: [edit: PoolEdit] }>();

const pool = computed(() => props.review.pool);
const values = computed(() => props.review.values);
const notesId = useId();
const isUnfolded = ref(!!props.show);
const isHolding = computed(() => props.review.edit.hold === 'hold');
const asksRelease = computed(() => needsReleaseChoice(pool.value, props.review.edit));
const disabled = computed(() => isHolding.value || asksRelease.value || !!pool.value.readOnly);
const errorAt = (field: SizeField) => props.review.issues.find((issue) => issue.field === field && isError(issue));
const hasField = (name: SizeField) => values.value.enabled || name === 'count';
const errors = computed(() => (pool.value.readOnly ? [] : SIZE_FIELDS.filter(hasField).map(errorAt).filter(present)));

// An error behind the menu would block saving with nothing in view.
watch(() => props.review.issues.some((issue) => isSetting(issue.field) && isError(issue)), (hasError) => (isUnfolded.value ||= hasError));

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

const notes = computed(() => {
  const { readOnly, ownLimits } = pool.value;

  return [
    readOnly && say('readOnly', readOnly),
    holdText(pool.value),
    isHolding.value && t('hold.explanation'),
    countOwner(pool.value),
    values.value.enabled && !disabled.value && ownLimits && t('editor.ownLimits', ownLimits),
  ].filter(present);
});

/** From the machines that it has to those that it will have, once the autoscaler has had its say. */
const then = computed(() => {
  const from = machinesIn(pool.value);
  const to = props.outcome ? props.outcome.to : wholeNumber(values.value.count);
  const [least = to, most = to] = props.outcome?.range ?? [];

  if (from === null || errors.value.length || !(props.outcome || props.review.effects.some(movesMachines))) {
    return '';
  }

  return t('editor.then', { from, to: least === most ? to ?? '?' : `${ least }–${ most }` });
});
</script>

<template>
  <tbody :data-testid="TEST_IDS.poolEditor" :data-pool="pool.name" :aria-label="pool.name">
    <tr class="line">
      <th scope="row" class="wrap">
        {{ pool.name }} <span class="footnote">{{ poolRoles(pool, ['etcd', 'controlPlane']) }}</span>
      </th>
      <td>
        <CheckField
          hide-label
          :model-value="values.enabled"
          :label="t('columns.autoscale')"
          :disabled="disabled"
          @update:model-value="toggle"
        />
      </td>
      <td v-for="name in SIZE_FIELDS" :key="name" class="size">
        <TextField
          v-if="hasField(name)"
          numeric
          :name="name"
          :notes-id="notesId"
          :model-value="values[name]"
          :label="t(`field.${ name }`)"
          :error="errors.find(({ field }) => field === name)?.code"
          :disabled="disabled || (name === 'count' && pool.countManager !== null)"
          @update:model-value="emit('edit', { [name]: $event })"
        />
      </td>
      <td>{{ then }}</td>
      <td>
        <button
          v-if="values.enabled && !disabled"
          type="button"
          class="bare menu"
          :aria-label="t('editor.more', { pool: pool.name })"
          :aria-expanded="isUnfolded"
          @click="isUnfolded = !isUnfolded"
        >
          <i class="icon icon-actions" aria-hidden="true" />
        </button>
      </td>
    </tr>
    <tr>
      <td colspan="7" class="notes">
        <div class="stack tight">
          <div :id="notesId" class="stack tight" aria-live="polite">
            <div v-for="issue in errors" :key="issue.field" class="across">
              <IconLabel tone="error" :data-testid="TEST_IDS.fieldError">
                {{ say('issue', issue) }}
              </IconLabel>
              <LinkButton v-if="issue.fix !== undefined && !disabled" @click="emit('edit', { [issue.field]: String(issue.fix) })">
                {{ t('editor.setCount', { count: issue.fix }) }}
              </LinkButton>
            </div>
          </div>
          <p v-for="text in notes" :key="text" class="quiet wrap">
            {{ text }}
          </p>
          <ReleaseChoice v-if="asksRelease" :pool="pool" @edit="emit('edit', $event)" />
          <IconLabel v-for="text in sideEffects" :key="text" tone="warning">
            {{ t('editor.ofPool', { pool: pool.name, text }) }}.
          </IconLabel>
          <TemporaryBounds :review="review" @edit="emit('edit', $event)" />
          <template v-if="values.enabled && !disabled">
            <CapacityFields
              :autoscaling="autoscaling"
              :review="review"
              :forced="show === 'capacity'"
              :is-unfolded="isUnfolded && show !== 'tuning'"
              @edit="emit('edit', $event)"
            />
            <TuningFields
              v-if="isUnfolded"
              :autoscaling="autoscaling"
              :review="review"
              @edit="emit('edit', $event)"
            />
          </template>
        </div>
      </td>
    </tr>
  </tbody>
</template>

<style scoped>
tbody {
  border-top: 1px solid var(--sortable-table-top-divider);
}

.line > * {
  padding: 3px 6px;
  text-align: left;
}

.size :deep(input[type]) {
  height: 32px;
}

.menu {
  width: 28px;
  height: 28px;
  text-align: center;
}

.notes {
  padding: 0 6px 6px 20px;
}

.notes:not(:has(p, .labelled, input)) {
  padding: 0;
}

.notes .stack:empty {
  position: absolute;
}
</style>
