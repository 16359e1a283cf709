<script setup lang="ts">
import { Banner } from '@components/Banner';
import { computed, ref, shallowRef } from 'vue';
import DialogFrame from '../components/common/DialogFrame.vue';
import ChangePreview from '../components/editor/ChangePreview.vue';
import CopyYaml from '../components/editor/CopyYaml.vue';
import PoolEditor from '../components/editor/PoolEditor.vue';
import ProviderChoice from '../components/editor/ProviderChoice.vue';
import ReleaseChoice from '../components/editor/ReleaseChoice.vue';
import { useAcknowledgements } from '../components/editor/useAcknowledgements';
import { useDraft } from '../components/editor/useDraft';
import WarningList from '../components/editor/WarningList.vue';
import { formatList } from '../components/format';
import { needsReleaseChoice } from '../domain/scaling/hold';
import { livesIn } from '../domain/scaling/replan';
import { warningsOf } from '../domain/scaling/review';
import type { ProviderName } from '../domain/sources/providers';
import { describeAutoscaling } from '../domain/state/describe';
import type { ScalingRequest } from '../live/actions';
import { isDiscovered, useAutoscaling } from '../live/useAutoscaling';
import { outcomeText } from '../live/wording';
import { saveDraft } from '../live/writes';
import { growl, t } from '../rancher/host';

defineOptions({ inheritAttrs: false });

const props = defineProps<ScalingRequest>();
const emit = defineEmits<{ close: [] }>();

const live = useAutoscaling(() => props.cluster, () => 'open');
const chosenProvider = ref<ProviderName>();
const autoscaling = computed(() => describeAutoscaling({ ...live.value.facts, chosenProvider: chosenProvider.value }));
const isReady = computed(() => isDiscovered(live.value));

const { draft, reviews, orphans, isSavable, edit, discard } = useDraft(() => autoscaling.value.configuredPools, props.prefill);
const acknowledgements = useAcknowledgements(() => reviews.value.map((review) => ({ pool: review.pool.name, issues: warningsOf(review) })));

const onlyPool = shallowRef(props.poolId);
const shown = computed(() => reviews.value.filter(({ pool }) => !onlyPool.value || pool.id === onlyPool.value));
const saving = ref(false);
const error = ref('');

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
      <Banner
        v-for="{ id, name } in orphans"
        :key="id"
        color="warning"
        role="alert"
      >
        <span class="wrap">{{ t('editor.poolGone', { pool: name }) }}</span>
        <button type="button" class="link-button push nowrap" @click="discard(id)">
          {{ t('editor.discard') }}
        </button>
      </Banner>
      <PoolEditor
        v-for="review in shown"
        :key="review.pool.id"
        :autoscaling="autoscaling"
        :review="review"
        :show="review.pool.id === poolId ? show : undefined"
        :locked="draft[review.pool.id]?.hold === 'hold' || needsReleaseChoice(review.pool, draft[review.pool.id])"
        @edit="saving || edit(review.pool, $event)"
      >
        <p v-if="draft[review.pool.id]?.hold === 'hold'" class="quiet">
          {{ t('hold.explanation') }}
        </p>
        <ReleaseChoice
          v-if="needsReleaseChoice(review.pool, draft[review.pool.id])"
          :pool="review.pool"
          @edit="edit(review.pool, $event)"
        />
      </PoolEditor>
      <div v-if="shown.length < reviews.length">
        <button type="button" class="link-button" @click="onlyPool = undefined">
          {{ t('editor.allPools', { count: reviews.length }) }}
        </button>
      </div>
    </template>

    <template #summary>
      <div
        class="stack summary"
        tabindex="0"
        role="group"
        :aria-label="t('editor.preview')"
      >
        <ChangePreview
          :reviews="reviews.filter(({ pool }) => !needsReleaseChoice(pool, draft[pool.id]))"
          :paused="autoscaling.pause.paused"
        />
        <WarningList :acknowledgements="acknowledgements" />
      </div>
    </template>
    <template #extra>
      <CopyYaml v-if="isSavable" :reviews="reviews" />
    </template>
  </DialogFrame>
</template>

<style scoped>
.summary {
  max-height: 32vh;
  overflow-y: auto;
}
</style>
