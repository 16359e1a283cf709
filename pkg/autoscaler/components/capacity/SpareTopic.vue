<script setup lang="ts">
import { dump } from 'js-yaml';
import { computed } from 'vue';
import { type Ask, faultsOf, formatAsks, parseAsks } from '../../domain/capacity/question';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import YamlOffer from '../history/YamlOffer.vue';
import { useTab } from '../tab/useTab';
import AnswerState from './AnswerState.vue';
import AskRow from './AskRow.vue';
import ShareBar from './ShareBar.vue';
import { useCapacityAnswer } from './useCapacity';
import WorkloadPicker from './WorkloadPicker.vue';

const { query } = useTab();

const ask = computed(() => parseAsks(query.spare).find((one) => 'workload' in one));
const setAsk = (next: Ask) => (query.spare = formatAsks([next]));
const detail = computed(() => {
  const replicas = Number(ask.value?.replicas);

  return ask.value && replicas && !faultsOf(ask.value).length ? { workload: ask.value.workload, replicas } : undefined;
});

const survey = useCapacityAnswer('survey', () => null);
const spare = useCapacityAnswer('spare', () => detail.value);

const yamlOf = (manifests: object[]) => manifests.map((manifest) => dump(manifest, { noRefs: true, skipInvalid: true })).join('---\n');
</script>

<template>
  <section class="stack" :aria-label="t('topic.spare')">
    <p class="quiet">
      {{ t('spare.intro') }}
    </p>
    <AnswerState v-slot="{ answer }" :answered="survey">
      <div class="across">
        <WorkloadPicker :workloads="answer.workloads" @pick="setAsk({ workload: $event.ref, replicas: String($event.replicas) })" />
      </div>
    </AnswerState>
    <AskRow
      v-if="ask"
      :ask="ask"
      @change="setAsk"
      @remove="query.spare = ''"
    />
    <AnswerState v-if="detail" v-slot="{ answer }" :answered="spare">
      <div class="stack boxed" aria-live="polite" :data-testid="TEST_IDS.spare">
        <IconLabel v-if="'obstacle' in answer" tone="warning">
          {{ t(`noSpare.${ answer.obstacle }`) }}
        </IconLabel>
        <template v-else>
          <IconLabel class="headline" :tone="answer.atOnce.after < answer.replicas || answer.doubts.length ? 'warning' : 'success'">
            {{ t('spare.verdict', { ...answer.atOnce, replicas: answer.replicas, nodes: answer.nodes ?? -1 }) }}
          </IconLabel>
          <ShareBar
            class="replicas"
            :parts="[
              { look: 'solid', amount: answer.atOnce.before },
              { look: 'light', amount: answer.atOnce.after - answer.atOnce.before },
              { look: 'warning', amount: answer.replicas - answer.atOnce.after },
            ]"
          />
          <p v-if="answer.replaced">
            {{ t('spare.replaces', { count: answer.replaced }) }}
          </p>
          <p v-if="answer.waiting">
            {{ t('spare.waiting', { count: answer.waiting }) }}
          </p>
          <p v-for="doubt in answer.doubts" :key="doubt.code">
            {{ say('doubt', doubt) }}
          </p>
          <p class="quiet">
            {{ t('spare.quota') }}
          </p>
          <YamlOffer :label="t('spare.manifests')" file-name="placeholders.yaml" :text="yamlOf(answer.manifests)" />
        </template>
      </div>
    </AnswerState>
  </section>
</template>

<style scoped>
.replicas {
  --bar-height: 18px;
}
</style>
