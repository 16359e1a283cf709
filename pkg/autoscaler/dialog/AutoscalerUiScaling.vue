<script setup lang="ts">
import { until } from '@vueuse/core';
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef } from 'vue';
import DialogFrame from '../components/common/DialogFrame.vue';
import LinkButton from '../components/common/LinkButton.vue';
import NoticeBox from '../components/common/NoticeBox.vue';
import CopyChanges from '../components/editor/CopyChanges.vue';
import DraftReview from '../components/editor/DraftReview.vue';
import PoolSheet from '../components/editor/PoolSheet.vue';
import ProviderChoice from '../components/editor/ProviderChoice.vue';
import { useAcknowledgements } from '../components/editor/useAcknowledgements';
import { useDraft } from '../components/editor/useDraft';
import { present } from '../domain/collections';
import type { PoolOutcome } from '../domain/forecast';
import type { ProviderName } from '../domain/model/providers';
import { livesIn } from '../domain/scaling/planDraft';
import { describeAutoscaling } from '../domain/state/describe';
import { isDiscovered, useAutoscaling } from '../live/reads/useAutoscaling';
import { outcomeText, warningTexts } from '../live/wording';
import type { ScalingRequest } from '../live/writes/actions';
import { saveDraft } from '../live/writes/writes';
import { growl } from '../rancher/dashboard/dialogs';
import { formatList, t } from '../rancher/dashboard/i18n';

defineOptions({ inheritAttrs: false });

const props = defineProps<ScalingRequest>();
const emit = defineEmits<{ close: [] }>();

const live = useAutoscaling(() => props.cluster, () => 'open');
const chosenProvider = ref<ProviderName>();
const autoscaling = computed(() => describeAutoscaling({ ...live.value.facts, chosenProvider: chosenProvider.value }));
const isReady = computed(() => isDiscovered(live.value));

const { draft, reviews, orphans, isSavable, edit, discard } = useDraft(() => autoscaling.value.configuredPools, props.prefill);
const acknowledgements = useAcknowledgements(() => warningTexts(reviews.value));

const onlyPool = shallowRef(props.poolId);
const shown = computed(() => reviews.value.filter(({ pool }) => !onlyPool.value || pool.id === onlyPool.value));
const outcomes = shallowRef<PoolOutcome[]>([]);
const saving = ref(false);
const error = ref('');

const frame = useTemplateRef('frame');

/** The field that the fix is about, or else the first bound. Never a checkbox, and where nothing is to be typed, Save. */
function focusField(): void {
  const first = reviews.value.find(({ pool }) => (props.poolId ? pool.id === props.poolId : props.prefill?.[pool.id]))?.pool;
  const prefilled = Object.keys(props.prefill?.[first?.id ?? ''] ?? {});
  const row = first ? `[data-pool="${ CSS.escape(first.name) }"] ` : '';
  const section = { capacity: ['cpu'], tuning: ['unneededTime'], none: [] }[props.show ?? 'none'];
  const fields = [...section, ...prefilled.reverse(), 'min', 'count'].map((field) => `${ row }[data-field="${ field }"]:enabled`);
  const found = [...fields, '[type="submit"]:enabled'].map((selector) => frame.value?.$el.querySelector(selector)).find(present);

  found?.focus();
  found?.select?.();
}

onMounted(() => until(isReady).toBe(true).then(() => nextTick(focusField)));

async function save(): Promise<void> {
  saving.value = true;
  const outcome = await saveDraft(autoscaling.value.facts, draft.value);

  saving.value = false;
  if (outcome.result === 'saved') {
    growl('success', t('editor.saved', { cluster: props.cluster.name }));
    emit('close');
  } else {
    const saved = outcome.saved.flatMap((target) => reviews.value.filter(livesIn(target))).map(({ pool }) => pool);
    const partly = saved.length ? t('editor.partlySaved', { pools: formatList(saved.map(({ name }) => name)) }) : '';

    saved.forEach(({ id }) => discard(id));
    error.value = `${ partly } ${ outcomeText(outcome) }`;
  }
}
</script>

<template>
  <DialogFrame
    ref="frame"
    :title="t('editor.title', { cluster: cluster.name })"
    :action="t('dialog.save')"
    :busy="saving"
    :error="error"
    :blocked="!isReady || !isSavable || acknowledgements.open.value.length > 0"
    @submit="save"
    @close="emit('close')"
  >
    <p v-if="!isReady" class="quiet">
      {{ t('reading.loading') }}
    </p>
    <template v-else>
      <ProviderChoice v-if="autoscaling.asksProvider" v-model="chosenProvider" />
      <NoticeBox
        v-for="{ id, name } in orphans"
        :key="id"
        color="warning"
        role="alert"
      >
        <span class="wrap">{{ t('editor.poolGone', { pool: name }) }}</span>
        <LinkButton class="push" @click="discard(id)">
          {{ t('editor.discard') }}
        </LinkButton>
      </NoticeBox>
      <PoolSheet
        :autoscaling="autoscaling"
        :reviews="shown"
        :outcomes="outcomes"
        :show="onlyPool ? show : undefined"
        @edit="(review, change) => saving || edit(review.pool, change)"
      />
      <div v-if="shown.length < reviews.length">
        <LinkButton @click="onlyPool = undefined">
          {{ t('editor.allPools', { count: reviews.length }) }}
        </LinkButton>
      </div>
    </template>

    <template #summary>
      <DraftReview
        :autoscaling="autoscaling"
        :reviews="reviews"
        :acknowledgements="acknowledgements"
        :forecast="isReady && isSavable"
        :question="question"
        @edit="(review, change) => edit(review.pool, change)"
        @outcomes="outcomes = $event"
      />
    </template>
    <template #extra>
      <CopyChanges v-if="isSavable" :reviews="reviews" />
    </template>
  </DialogFrame>
</template>

<style scoped>
form {
  --consequences-height: 19vh;
}
</style>
