<script setup lang="ts">
import { computed } from 'vue';
import type { Saving } from '../../domain/capacity/savings';
import { changesAsYaml } from '../../domain/scaling/gitOps';
import { reviewDraft } from '../../domain/scaling/review';
import { editScaling } from '../../live/writes/actions';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import CopyButton from '../common/CopyButton.vue';
import LinkButton from '../common/LinkButton.vue';
import ObjectLink from '../common/ObjectLink.vue';
import { useTab } from '../tab/useTab';
import { sizeText } from './words';

const props = defineProps<{ saving: Saving }>();

const { cluster, autoscaling } = useTab();
const cause = computed(() => props.saving.cause);
const remedy = computed(() => props.saving.remedy);
const prefill = computed(() => ('edit' in remedy.value ? { [remedy.value.pool.id]: remedy.value.edit } : {}));

const values = computed(() => {
  const { cause: about, size = 0 } = props.saving;

  return 'pool' in about ? { size, pool: about.pool.name, min: about.pool.min ?? 0, held: String(!!about.pool.hold) } : undefined;
});

const change = computed(() => ('command' in remedy.value
  ? remedy.value.command
  : changesAsYaml(reviewDraft(autoscaling.value.configuredPools, prefill.value), (object) => t('editor.yamlHeading', { object }))));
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
        <LinkButton v-if="'pool' in remedy && !remedy.pool.readOnly" @click="editScaling({ cluster, prefill, poolId: remedy.pool.id })">
          {{ t('savings.edit') }}
        </LinkButton>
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
