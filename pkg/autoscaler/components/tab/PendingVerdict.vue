<script setup lang="ts">
import { computed } from 'vue';
import type { PendingWorkload } from '../../domain/diagnosis/pending/explainPending';
import { fixFor } from '../../domain/diagnosis/pending/fixes';
import type { Kind, Verdict } from '../../domain/diagnosis/pending/verdict';
import { say } from '../../live/wording';
import { formatList, t } from '../../rancher/dashboard/i18n';
import { roomText } from '../capacity/words';
import IconLabel from '../common/IconLabel.vue';
import MoreDetails from '../common/MoreDetails.vue';
import type { Tone } from '../tones';
import FixButton from './FixButton.vue';
import PoolFitItem from './PoolFitItem.vue';

const TONES: Partial<Record<Verdict, Tone>> = {
  'will-grow': 'info',
  coming:      'info',
  'has-room':  'info',
  unknown:     'quiet',
  expendable:  'quiet',
};
const NEAREST_EXPLAINS: Verdict[] = ['never-fits', 'undeclared', 'backoff', 'unhealthy'];
const ADVISED: Verdict[] = ['cluster-limit', 'backoff', 'unhealthy', 'storage', 'expendable', 'node-bound', 'failing', 'draining'];

/** `folded`, as in a table, the verdict stands alone until it is asked why. */
const props = defineProps<{ pending: PendingWorkload; folded?: boolean }>();

const nearest = computed(() => NEAREST_EXPLAINS.includes(props.pending.verdict) && !props.pending.leftOver && props.pending.fits[0]);
const headlineOf = ({ verdict, pods }: Kind) =>
  (props.pending.kinds.length > 1
    ? t('pending.forSome', { count: pods.length, text: t(`verdict.${ verdict }`) })
    : t(`verdict.${ verdict }`));

const fix = computed(() => fixFor(props.pending));
</script>

<template>
  <div class="across verdict">
    <MoreDetails class="text" :open="!folded">
      <template #headline>
        <IconLabel
          v-for="(kind, index) in pending.kinds"
          :key="kind.verdict"
          class="mr-10"
          :class="{ headline: !index }"
          :tone="pending.isSpare ? 'quiet' : TONES[kind.verdict] ?? 'warning'"
        >
          {{ headlineOf(kind) }}
        </IconLabel>
      </template>
      <p v-if="pending.isSpare">
        {{ t('pending.spare') }}
      </p>
      <p v-if="pending.from.length && !['unknown', 'halted', 'failing'].includes(pending.verdict)">
        {{ t('pending.from', { pools: formatList(pending.from.map(({ name }) => `“${ name }”`)) }) }}
      </p>
      <p v-for="{ id, name } in pending.verdict === 'will-grow' ? pending.tightIn : []" :key="id" class="quiet">
        {{ t('pending.tight', { pool: name }) }}
      </p>
      <p v-for="raise in pending.raises" :key="raise.pool.id">
        {{ t('pending.raise', { pool: raise.pool.name, max: raise.max, count: raise.count }) }}
        <span class="quiet">{{ roomText(raise) }}</span>
      </p>
      <p v-if="pending.isLessWithBalancing" class="quiet">
        {{ t('offer.balancing', { settable: String(!pending.raises[0].pool.installsAutoscaler) }) }}
      </p>
      <p v-for="(doubt, index) in pending.verdict === 'halted' ? [] : pending.doubts" :key="index">
        {{ say('doubt', doubt) }}
      </p>
      <PoolFitItem v-if="nearest" :fit="nearest" advised />
      <div v-if="pending.leftOver">
        {{ t('pending.leftOver', { count: pending.leftOver.count }) }}
        <PoolFitItem :fit="pending.leftOver.nearest" advised />
      </div>
      <p v-if="ADVISED.includes(pending.verdict)" class="quiet">
        {{ t(`verdictAdvice.${ pending.verdict }`) }}
      </p>
      <slot />
    </MoreDetails>
    <FixButton v-if="fix" :fix="fix" />
  </div>
</template>

<style scoped>
.across.verdict {
  align-items: flex-start;
}

.text {
  flex: 1 1 280px;
}
</style>
