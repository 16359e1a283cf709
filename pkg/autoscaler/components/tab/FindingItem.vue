<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Finding, Fix } from '../../domain/diagnosis/findings/finding';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import LinkButton from '../common/LinkButton.vue';
import MoreDetails from '../common/MoreDetails.vue';
import ObjectLink from '../common/ObjectLink.vue';
import TimeAgo from '../common/TimeAgo.vue';
import FixButton from './FixButton.vue';

const FOLDED_EVIDENCE = 5;

const props = defineProps<{ finding: Finding }>();

defineEmits<{ view: [fix: Fix] }>();

const unfolded = ref(false);
const evidence = computed(() => props.finding.evidence ?? []);
</script>

<template>
  <li
    class="boxed toned-edge across finding"
    :class="`tone-${ finding.severity }`"
    :data-testid="TEST_IDS.finding"
    :data-code="finding.code"
  >
    <MoreDetails class="text">
      <template #headline>
        <IconLabel class="headline" :tone="finding.severity">
          {{ t(`finding.${ finding.code }.title`, finding.values) }}
        </IconLabel>
      </template>
      <p class="ml-20 wrap">
        <TimeAgo v-if="finding.since" :at="finding.since" phrase="began" />
        {{ t(`finding.${ finding.code }.detail`, finding.values) }}
      </p>
      <ul v-if="evidence.length" class="plain-list quiet">
        <li v-for="(item, index) in unfolded ? evidence : evidence.slice(0, FOLDED_EVIDENCE)" :key="index" class="ml-20 wrap">
          <ObjectLink v-if="item.object" :object="item.object" />
          {{ say('evidence', item) }}
          <template v-if="item.refusal">
            {{ t(`misfit.${ item.refusal.code }.reason`, item.refusal.values) }}
            <ObjectLink v-if="item.refusal.object" :object="item.refusal.object" />
          </template>
        </li>
        <li v-if="evidence.length > FOLDED_EVIDENCE" class="ml-20">
          <LinkButton @click="unfolded = !unfolded">
            {{ unfolded ? t('actions.fewer') : t('actions.all', { count: evidence.length }) }}
          </LinkButton>
        </li>
      </ul>
    </MoreDetails>
    <FixButton v-if="finding.fix" :fix="finding.fix" @view="$emit('view', $event)" />
  </li>
</template>

<style scoped>
li.finding {
  align-items: flex-start;
  column-gap: 16px;
  padding-block: 6px;
}

.text {
  margin-block: 4px;
  flex: 1 1 320px;
}
</style>
