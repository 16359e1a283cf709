<script setup lang="ts">
import { computed } from 'vue';
import type { Saving } from '../../domain/capacity/savings';
import { changesAsYaml } from '../../domain/scaling/gitOps';
import { reviewDraft } from '../../domain/scaling/review';
import type { Autoscaling } from '../../domain/state/describe';
import { editScaling } from '../../live/writes/actions';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import CopyButton from '../common/CopyButton.vue';
import ObjectLink from '../common/ObjectLink.vue';
import { sizeText } from './words';

const props = defineProps<{ autoscaling: Autoscaling; saving: Saving }>();

const cluster = computed(() => props.autoscaling.facts.cluster);
const cause = computed(() => props.saving.cause);
const remedy = computed(() => props.saving.remedy);
const prefill = computed(() => ('edit' in remedy.value ? { [remedy.value.pool.id]: remedy.value.edit } : {}));

const values = computed(() => {
  const { cause: about, size = 0 } = props.saving;

  return 'pool' in about ? { size, pool: about.pool.name, min: about.pool.min ?? 0, held: String(!!about.pool.hold) } : undefined;
});

const change = computed(() => ('command' in remedy.value
  ? remedy.value.command
  : changesAsYaml(reviewDraft(props.autoscaling.configuredPools, prefill.value), (object) => t('editor.yamlHeading', { object }))));
</script>

<template>
  <tr :data-testid="TEST_IDS.saving" :data-cause="cause.kind">
    <td :title="saving.nodes.join(', ')">
      {{ sizeText(saving.nodes.length, saving.capacity) }}
    </td>
    <td>
      {{ t(`saving.${ cause.kind }.cause`, values) }}
      <ObjectLink v-if="cause.kind === 'budget'" :object="cause.budget" />
      <template v-if="cause.kind === 'workload'">
        <ObjectLink :object="cause.workload" />
        <div v-for="code in new Set(cause.blockers.map((blocker) => blocker.code))" :key="code" class="quiet">
          {{ t('savings.aPod', { reason: t(`blocker.${ code }.reason`) }) }}
        </div>
      </template>
    </td>
    <td>
      <div>{{ t(`saving.${ cause.kind }.change`, values) }}</div>
      <code v-if="'command' in remedy">{{ change }}</code>
      <div class="across">
        <CopyButton v-if="change" :label="'command' in remedy ? t('savings.copy') : t('editor.copyYaml')" :text="change" />
        <button
          v-if="'pool' in remedy && !remedy.pool.readOnly"
          type="button"
          class="link-button"
          @click="editScaling({ cluster, prefill, poolId: remedy.pool.id })"
        >
          {{ t('savings.edit') }}
        </button>
      </div>
    </td>
  </tr>
</template>

<style scoped>
code {
  display: block;
  margin: 4px 0;
  padding: 4px 8px;
  font-size: 12px;
}
</style>
