<script setup lang="ts">
import { computed } from 'vue';
import { waitingPodsIn, workloadsWith } from '../../domain/diagnosis/pending/ownPods';
import type { ObjectRef } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import { isDenied } from '../../domain/reading';
import { readInventory } from '../../live/reads/inventory';
import { useDiagnosis } from '../../live/reads/useDiagnosis';
import { isWorthDiagnosing, useExploredAutoscaling } from '../../live/reads/useExplored';
import { t } from '../../rancher/dashboard/i18n';
import BrokenPart from '../common/BrokenPart.vue';
import PendingVerdict from '../tab/PendingVerdict.vue';
import AnswerFrame from './AnswerFrame.vue';
import EventAnswer from './EventAnswer.vue';

const props = defineProps<{ cluster: Cluster; object: ObjectRef }>();

const autoscaling = useExploredAutoscaling(() => props.cluster);
const seesLittle = computed(() => autoscaling.value.state === 'no-access' || isDenied(readInventory(props.cluster, 'pendingPods').problem));
const { snapshot, pending, error } = useDiagnosis(
  () => autoscaling.value,
  () => !seesLittle.value && isWorthDiagnosing(autoscaling.value),
);
const pods = computed(() => waitingPodsIn(snapshot.value.pods ?? [], props.object));
// Until the nodes are read, every verdict would be "unknown".
const isReady = computed(() => !!(snapshot.value.nodes ?? snapshot.value.reads?.nodes?.problem) && isWorthDiagnosing(autoscaling.value));
const workloads = computed(() => (isReady.value ? workloadsWith(pods.value, pending.value) : []));
</script>

<template>
  <EventAnswer v-if="seesLittle" :autoscaling="autoscaling" :object="object" />
  <AnswerFrame
    v-else-if="workloads.length || (error && pods.length)"
    :heading="t('explorer.waiting', { count: pods.length })"
    :autoscaling="autoscaling"
    view="pending"
  >
    <BrokenPart v-if="error" :error="error" />
    <PendingVerdict
      v-for="workload in workloads"
      :key="workload.id"
      :pending="workload"
      :data-verdict="workload.verdict"
    />
  </AnswerFrame>
</template>
