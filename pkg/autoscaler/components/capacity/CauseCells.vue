<script setup lang="ts">
import { computed } from 'vue';
import type { Saving } from '../../domain/capacity/savings';
import { changesAsYaml } from '../../domain/scaling/gitOps';
import { reviewDraft } from '../../domain/scaling/review';
import { say } from '../../live/wording';
import { editScaling } from '../../live/writes/actions';
import { t } from '../../rancher/dashboard/i18n';
import CopyButton from '../common/CopyButton.vue';
import LinkButton from '../common/LinkButton.vue';
import ObjectLink from '../common/ObjectLink.vue';
import { useTab } from '../tab/useTab';
import RemedyToCopy from './RemedyToCopy.vue';

const props = defineProps<{ saving: Saving }>();

const { cluster, autoscaling } = useTab();
const cause = computed(() => props.saving.cause);
const remedy = computed(() => props.saving.remedy);
const prefill = computed(() => (remedy.value.edit ? { [remedy.value.edit.pool.id]: remedy.value.edit.change } : {}));

const values = computed(() => {
  const about = cause.value;

  return 'pool' in about ? { pool: about.pool.name, min: about.pool.min ?? 0, held: String(!!about.pool.hold) } : undefined;
});

const reasons = computed(() => {
  const blockers = cause.value.kind === 'workload' ? cause.value.blockers : [];

  return new Set(blockers.map((blocker) => say('blocker', blocker)));
});

const editAsYaml = computed(() =>
  changesAsYaml(reviewDraft(autoscaling.value.configuredPools, prefill.value), (object) => t('editor.yamlHeading', { object })));
</script>

<template>
  <td>
    {{ t(`saving.${ cause.kind }`, cause.kind === 'operator' ? { ...cause.operator } : values) }}
    <ObjectLink v-if="cause.kind === 'budget'" :object="cause.budget" />
    <ObjectLink v-if="cause.kind === 'workload'" :object="cause.workload" />
    <div v-for="reason in reasons" :key="reason" class="quiet">
      {{ t('savings.aPod', { reason }) }}
    </div>
  </td>
  <td>
    <div class="stack tight">
      <p>{{ say('remedy', remedy) }}</p>
      <RemedyToCopy :remedy="remedy" />
      <div v-if="remedy.edit" class="across">
        <CopyButton v-if="editAsYaml" :label="t('editor.copyYaml')" :text="editAsYaml" />
        <LinkButton v-if="!remedy.edit.pool.readOnly" @click="editScaling({ cluster, prefill, poolId: remedy.edit.pool.id })">
          {{ t('savings.edit') }}
        </LinkButton>
      </div>
    </div>
  </td>
</template>
