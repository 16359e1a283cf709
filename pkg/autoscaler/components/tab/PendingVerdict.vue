<script setup lang="ts">
import { computed } from 'vue';
import type { PendingWorkload } from '../../domain/diagnosis/pending/explainPending';
import { fixesFor } from '../../domain/diagnosis/pending/fixes';
import type { Kind, Verdict } from '../../domain/diagnosis/pending/verdict';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { roomText } from '../capacity/words';
import IconLabel from '../common/IconLabel.vue';
import { formatList } from '../format';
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
const ADVISED: Verdict[] = ['cluster-limit', 'backoff', 'unhealthy', 'storage', 'expendable', 'node-bound', 'draining'];

const props = defineProps<{ pending: PendingWorkload }>();

const nearest = computed(() => NEAREST_EXPLAINS.includes(props.pending.verdict) && !props.pending.leftOver && props.pending.fits[0]);
const headlineOf = ({ verdict, pods }: Kind) =>
  (props.pending.kinds.length > 1
    ? t('pending.forSome', { count: pods.length, text: t(`verdict.${ verdict }`) })
    : t(`verdict.${ verdict }`));

const fixes = computed(() => fixesFor(props.pending));
</script>

<template>
  <div class="stack verdict">
    <IconLabel class="headline" :tone="TONES[pending.verdict] ?? 'warning'">
      {{ headlineOf(pending.kinds[0]) }}
    </IconLabel>
    <IconLabel v-for="kind in pending.kinds.slice(1)" :key="kind.verdict" :tone="TONES[kind.verdict] ?? 'warning'">
      {{ headlineOf(kind) }}
    </IconLabel>
    <div v-if="pending.from.length && pending.verdict !== 'unknown' && pending.verdict !== 'halted'">
      {{ t('pending.from', { pools: formatList(pending.from.map(({ name }) => `“${ name }”`)) }) }}
    </div>
    <div v-for="{ id, name } in pending.verdict === 'will-grow' ? pending.tightIn : []" :key="id" class="quiet">
      {{ t('pending.tight', { pool: name }) }}
    </div>
    <div v-for="raise in pending.raises" :key="raise.pool.id">
      {{ t('pending.raise', { pool: raise.pool.name, max: raise.max, count: raise.count }) }}
      <span class="quiet">{{ roomText(raise) }}</span>
    </div>
    <div v-if="pending.isLessWithBalancing" class="quiet">
      {{ t('offer.balancing', { settable: String(!pending.raises[0].pool.installsAutoscaler) }) }}
    </div>
    <div v-for="(doubt, index) in pending.verdict === 'halted' ? [] : pending.doubts" :key="index">
      {{ say('doubt', doubt) }}
    </div>
    <PoolFitItem v-if="nearest" :fit="nearest" advised />
    <div v-if="pending.leftOver">
      {{ t('pending.leftOver', { count: pending.leftOver.count }) }}
      <PoolFitItem :fit="pending.leftOver.nearest" advised />
    </div>
    <div v-if="ADVISED.includes(pending.verdict)" class="quiet">
      {{ t(`verdictAdvice.${ pending.verdict }`) }}
    </div>
    <div v-if="fixes.length" class="across">
      <FixButton v-for="(fix, index) in fixes" :key="index" :fix="fix" />
    </div>
  </div>
</template>
