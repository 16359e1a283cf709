<script setup lang="ts">
// For someone who may read only the pod's namespace.
import { computed } from 'vue';
import type { TimelineEvent } from '../../domain/autoscaler/events/timeline';
import type { ObjectRef } from '../../domain/kube/objects';
import type { Autoscaling } from '../../domain/state/describe';
import { type LastDecision, useLastDecision } from '../../live/reads/useLastDecision';
import { causeText } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { tabLink, urlOf } from '../../rancher/dashboard/links';
import CopyButton from '../common/CopyButton.vue';
import IconLabel from '../common/IconLabel.vue';
import { formatList } from '../format';
import AnswerFrame from './AnswerFrame.vue';

const props = defineProps<{ autoscaling: Autoscaling; object: ObjectRef }>();

const cluster = computed(() => props.autoscaling.facts.cluster);
const decision = useLastDecision(() => props.autoscaling, () => props.object);

const poolsOf = ({ groups }: TimelineEvent): string => formatList(groups.map((group) => `“${ group.split('/').at(-1) }”`));

const messageForOwner = ({ pods, event, outlook }: LastDecision): string => t('explorer.forOwner', {
  ...props.object,
  cluster: cluster.value.name,
  count:   pods.length,
  says:    event?.message ?? t(`outlook.${ outlook }`),
  link:    urlOf(tabLink(cluster.value, 'pending')),
});
</script>

<template>
  <AnswerFrame v-if="decision" :heading="t('explorer.waiting', { count: decision.pods.length })">
    <IconLabel class="headline" :tone="decision.outlook === 'on-its-way' ? 'info' : 'warning'">
      {{ t(`outlook.${ decision.outlook }`) }}
    </IconLabel>
    <div v-if="decision.event?.groups.length">
      {{ t('pending.from', { pools: poolsOf(decision.event) }) }}
    </div>
    <div v-for="cause in decision.event?.causes" :key="cause.text">
      {{ causeText(cause) }}
    </div>
    <div v-if="decision.outlook !== 'on-its-way'" class="across">
      <CopyButton :label="t('explorer.copy')" :text="messageForOwner(decision)" />
      <span class="quiet">{{ t('explorer.askOwner') }}</span>
    </div>
  </AnswerFrame>
</template>
