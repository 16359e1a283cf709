<script setup lang="ts">
// For someone who may read only the pod's namespace.
import { computed } from 'vue';
import type { TimelineEvent } from '../../domain/autoscaler/events/timeline';
import type { Told } from '../../domain/diagnosis/pending/ownPods';
import type { ObjectRef } from '../../domain/kube/objects';
import type { Autoscaling } from '../../domain/state/describe';
import { useLastDecision } from '../../live/reads/useLastDecision';
import { causeText } from '../../live/wording';
import { formatList, t } from '../../rancher/dashboard/i18n';
import { tabLink, urlOf } from '../../rancher/dashboard/links';
import CopyButton from '../common/CopyButton.vue';
import IconLabel from '../common/IconLabel.vue';
import AnswerFrame from './AnswerFrame.vue';

const props = defineProps<{ autoscaling: Autoscaling; object: ObjectRef }>();

const cluster = computed(() => props.autoscaling.facts.cluster);
const decision = useLastDecision(() => props.autoscaling, () => props.object);

const poolsOf = ({ groups }: TimelineEvent): string => formatList(groups.map((group) => `“${ group.split('/').at(-1) }”`));

const refusal = computed(() => decision.value?.told.find(({ outlook }) => outlook !== 'on-its-way'));

const messageForOwner = ({ count, event }: Told): string => t('explorer.forOwner', {
  ...props.object,
  count,
  cluster: cluster.value.name,
  says:    event ? t('explorer.lastEvent', { text: event.message }) : '',
  link:    urlOf(tabLink(cluster.value, 'pending')),
});
</script>

<template>
  <AnswerFrame v-if="decision" :heading="t('explorer.waiting', { count: decision.count })" :autoscaling="autoscaling">
    <template v-for="{ outlook, count, event, isContested } in decision.told" :key="outlook">
      <IconLabel class="headline" :tone="outlook === 'on-its-way' ? 'info' : 'warning'">
        {{ count < decision.count ? t('pending.forSome', { count, text: t(`outlook.${ outlook }`) }) : t(`outlook.${ outlook }`) }}
      </IconLabel>
      <div v-if="event?.groups.length">
        {{ t('pending.from', { pools: poolsOf(event) }) }}
      </div>
      <div v-if="isContested">
        {{ t('explorer.refusedSince') }}
      </div>
      <div v-for="cause in event?.causes" :key="cause.text">
        {{ causeText(cause) }}
      </div>
    </template>
    <div v-if="refusal" class="across">
      <CopyButton :label="t('explorer.copy')" :text="messageForOwner(refusal)" />
      <span class="quiet">{{ t('explorer.askOwner') }}</span>
    </div>
  </AnswerFrame>
</template>
