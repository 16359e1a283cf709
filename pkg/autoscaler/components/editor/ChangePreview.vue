<script setup lang="ts">
import { computed } from 'vue';
import { present } from '../../domain/collections';
import type { Effect } from '../../domain/scaling/effects';
import { visibleManager } from '../../domain/scaling/gitOps';
import { errorsOf, type PoolReview } from '../../domain/scaling/review';
import { sayOfSetting } from '../../live/wording';
import { formatList, t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';

const props = defineProps<{ reviews: PoolReview[]; paused: boolean }>();

const changed = computed(() => props.reviews.filter(({ effects }) => effects.length));
const faulty = computed(() => props.reviews.filter((review) => errorsOf(review).length).map(({ pool }) => pool.name));
const managers = computed(
  () => new Set(changed.value.map(({ pool }) => pool.address && visibleManager(pool.address.document)).filter(present)),
);

const effectText = (effect: Effect) => sayOfSetting('effect', effect, { paused: String(props.paused) });
</script>

<template>
  <div class="stack tight" :data-testid="TEST_IDS.preview">
    <strong>{{ t('editor.preview') }}</strong>
    <div class="stack" aria-live="polite">
      <ul v-if="changed.length" class="plain-list">
        <li v-for="{ pool, effects } in changed" :key="pool.id" class="wrap">
          {{ t('editor.ofPool', { pool: pool.name, text: effects.map(effectText).join('; ') }) }}.
        </li>
      </ul>
      <IconLabel v-if="faulty.length" tone="error">
        {{ t('editor.fixFirst', { pools: formatList(faulty) }) }}
      </IconLabel>
      <p v-else-if="!changed.length" class="quiet">
        {{ t('editor.noChange') }}
      </p>
    </div>
    <IconLabel v-for="manager in managers" :key="manager" tone="warning">
      {{ t('editor.managed', { manager }) }}
    </IconLabel>
    <IconLabel v-if="paused && changed.length" tone="info">
      {{ t('editor.stillPaused') }}
    </IconLabel>
  </div>
</template>
